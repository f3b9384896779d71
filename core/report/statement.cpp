#include "report/statement.hpp"

#include <algorithm>

#include "base/errors.hpp"

namespace lastcup {
namespace {

using std::chrono::days;
using std::chrono::floor;

constexpr std::chrono::hours kSmallHoursEnd(6);

LocalDay trading_day(LocalHour hour, LocalTime shift_opened) {
  return std::max(floor<days>(hour - kSmallHoursEnd),
                  std::min(floor<days>(shift_opened), floor<days>(hour)));
}

/// When each shift opened, or failing that the first time in it that the clock knew the date.
std::map<Count, LocalTime> known_openings(const std::vector<Shift>& shifts,
                                          const std::vector<Posting>& postings) {
  std::map<Count, LocalTime> openings;
  for (const Shift& shift : shifts)
    if (clock_was_set(shift.opened)) openings.emplace(shift.number, shift.opened);
  for (const Posting& posting : postings)
    if (clock_was_set(posting.bucket.hour))
      openings.try_emplace(posting.bucket.shift, posting.bucket.hour);
  return openings;
}

}  // namespace

double Statement::games_an_hour() const {
  return share_of(totals.games, std::ranges::count_if(
                                    hours, [](const auto& hour) { return hour.second.games > 0; }));
}

Totals Statement::add(const LedgerReader& ledger, const Period& period, const std::string& booth) {
  const Books& books = ledger.books();
  if (books.currency && currency && currency->code != *books.currency)
    throw BadInput("{} keeps {} and another ledger keeps {}. Report them one at a time.",
                   ledger.file().string(), *books.currency, currency->code);
  if (books.currency) currency = Currency{*books.currency};
  owed += books.owed();

  const std::vector<Shift> all_shifts = ledger.shifts();
  std::vector<Posting> postings;
  ledger.for_each_posting([&](const Posting& posting) { postings.push_back(posting); });
  const std::map<Count, LocalTime> openings = known_openings(all_shifts, postings);
  const auto in_range = [&](LocalDay day) {
    return period.from.value_or(day) <= day && day <= period.to.value_or(day);
  };

  Totals added;
  std::map<Count, Totals> by_shift;
  for (const auto& [bucket, change] : postings) {
    if (period.shift.value_or(bucket.shift) != bucket.shift) continue;
    LocalHour hour = bucket.hour;
    if (const auto opened = openings.find(bucket.shift); opened != openings.end()) {
      // What lies outside its own shift was dated by a clock that has since been put right.
      const auto number = static_cast<std::size_t>(bucket.shift);
      const LocalTime end = number - 1 < all_shifts.size()
                                ? all_shifts[number - 1].closed.value_or(books.time)
                                : books.time;
      if (hour < opened->second || hour > end + std::chrono::hours(2))
        hour = floor<std::chrono::hours>(opened->second);
      if (!in_range(trading_day(hour, opened->second))) continue;
    } else if (period.from || period.to) {
      undated += change;
      continue;
    }
    added += change;
    by_shift[bucket.shift] += change;
    hours[hour] += change;
    if (bucket.piles > 0) by_piles[bucket.piles] += change;
  }
  for (const Shift& shift : all_shifts)
    if (by_shift.contains(shift.number) || (period.shift.value_or(shift.number) == shift.number &&
                                            in_range(floor<days>(shift.opened))))
      shifts.push_back({booth, shift, by_shift[shift.number]});
    else if (!period.shift && clock_was_set(shift.opened))
      left_out.push_back({booth, shift});
  totals += added;
  return added;
}

std::vector<const LedgerReader*> without_copies(const std::vector<LedgerReader>& ledgers) {
  std::vector<const LedgerReader*> kept;
  for (const LedgerReader& ledger : ledgers) {
    bool is_copy = false;
    for (const LedgerReader*& twin : kept) {
      if (twin->seal_at(0) != ledger.seal_at(0)) continue;
      const Count shared = std::min(twin->books().entries, ledger.books().entries);
      if (twin->seal_at(shared) != ledger.seal_at(shared))
        throw Failure(
            "{} and {} began as one ledger and then each went on, so adding them would "
            "count their shared past twice. Report them one at a time.",
            twin->file().string(), ledger.file().string());
      if (ledger.books().entries > shared) twin = &ledger;
      is_copy = true;
    }
    if (!is_copy) kept.push_back(&ledger);
  }
  return kept;
}

}  // namespace lastcup
