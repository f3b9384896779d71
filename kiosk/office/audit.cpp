#include "office/audit.hpp"

#include <future>
#include <utility>

#include "base/errors.hpp"
#include "base/job.hpp"
#include "ledger/codec.hpp"
#include "office/deal_census.hpp"
#include "office/referee.hpp"

namespace lastcup {
namespace {

constexpr std::size_t kMostFaultsListed = 20;

/// SQLite's own check tells of no progress, so it runs beside the walk that does.
std::future<std::vector<std::string>> check_structure(const Path& ledger) {
  return std::async(std::launch::async,
                    [ledger] { return LedgerReader(ledger).structural_faults(); });
}

/// Follows the chain of seals, and finds each break in it.
class ChainWalk {
 public:
  explicit ChainWalk(const LedgerReader& ledger) : seal_(ledger.seal_at(0)) {}

  std::optional<std::string> step(const StoredEntry& entry, const Seal& seal) {
    const Count expected = std::exchange(sequence_, entry.sequence) + 1;
    const Seal previous = std::exchange(seal_, seal);
    if (entry.sequence != expected) return fmt::format("Entry {} has been deleted.", expected);
    if (seal_of(previous, entry) != seal)
      return fmt::format("Entry {} has been altered.", entry.sequence);
    return std::nullopt;
  }

 private:
  Count sequence_ = 0;
  Seal seal_;
};

/// A sum that is linear in the totals, with other weights in each bucket. Postings added one by
/// one give the same as their stored sums, and need no table.
std::uint64_t fingerprint(const Posting& posting) {
  std::uint64_t weight = 0;
  const auto stir = [&](std::int64_t value) {
    weight = (weight ^ weight >> 29U ^ static_cast<std::uint64_t>(value)) * 0xBF58476D1CE4E5B9U + 1;
  };
  stir(posting.bucket.shift);
  stir(posting.bucket.hour.time_since_epoch().count());
  stir(posting.bucket.piles);
  std::uint64_t sum = 0;
  Totals::for_each_field([&](const char*, auto field) {
    stir(0);
    sum += (weight | 1U) * static_cast<std::uint64_t>(stored(posting.totals.*field));
  });
  return sum;
}

class Auditor {
 public:
  explicit Auditor(const LedgerReader& ledger) : ledger_(ledger), chain_(ledger) {}

  const std::vector<std::string>& faults() const { return faults_; }
  const Books& books() const { return books_; }
  const DealCensus& deals() const { return deals_; }

  /// Returns false at an entry that the replay cannot get past.
  bool replay(const StoredEntry& stored, const Seal& seal) {
    if (std::optional<std::string> fault = chain_.step(stored, seal)) note(*fault);
    try {
      const Entry entry = decode_entry(stored.kind, stored.data);
      if (const std::optional<std::string_view> foul = foul_in(books_, entry))
        throw Failure("{}", *foul);
      if (std::holds_alternative<ShiftOpened>(entry)) compare_shift();
      const Posting posting = post(books_, entry, stored.stamp);
      if (posting.totals != Totals()) totals_print_ += fingerprint(posting);
      if (const auto* dealt = std::get_if<Dealt>(&entry)) deals_.add(*dealt);
      follow_owed(entry, posting.totals);
      return true;
    } catch (const std::exception& error) {
      note(fmt::format("Entry {}, at game {}: {} The replay stops there.", stored.sequence,
                       books_.last_game(), error.what()));
      return false;
    }
  }

  void compare_with_what_is_stored() {
    compare_shift();
    if (std::ssize(shifts_) != books_.shift.number)
      note("The list of shifts differs from the entries.");
    if (encode(books_) != encode(ledger_.books())) note("The checkpoint differs from the entries.");
    ledger_.for_each_posting(
        [&](const Posting& posting) { totals_print_ -= fingerprint(posting); });
    if (totals_print_ != 0) note("The stored totals differ from the entries.");
    for (const GameNumber game : ledger_.owed()) owed_print_ -= game;
    if (owed_print_ != 0) note("The list of prizes owed differs from the entries.");
  }

  void note(std::string fault) {
    if (faults_.size() < kMostFaultsListed) faults_.push_back(std::move(fault));
  }

 private:
  void compare_shift() {
    const auto number = static_cast<std::size_t>(books_.shift.number);
    if (number > 0 && (number > shifts_.size() || shifts_[number - 1] != books_.shift))
      note(fmt::format("The stored shift {} differs from its entries.", number));
  }

  void follow_owed(const Entry& entry, const Totals& change) {
    if (const auto* claimed = std::get_if<Claimed>(&entry)) owed_print_ -= claimed->game;
    const auto* voided = std::get_if<Voided>(&entry);
    owed_print_ += change.prizes * (voided ? voided->game : books_.last_game());
  }

  const LedgerReader& ledger_;
  ChainWalk chain_;
  std::vector<Shift> shifts_ = ledger_.shifts();
  Books books_;
  DealCensus deals_;
  std::uint64_t totals_print_ = 0;
  Count owed_print_ = 0;
  std::vector<std::string> faults_;
};

}  // namespace

std::vector<std::string> storage_faults(const LedgerReader& ledger, const Job& job) {
  auto structure = check_structure(ledger.file());
  ChainWalk chain(ledger);
  std::optional<std::string> broken_seal;
  Progress progress(job, "Verifying", static_cast<double>(ledger.books().entries));
  ledger.for_each_stored([&](const StoredEntry& entry, const Seal& seal) {
    progress.advance(1);
    broken_seal = chain.step(entry, seal);
    return !broken_seal;
  });
  std::vector<std::string> faults = structure.get();
  if (broken_seal) faults.push_back(*broken_seal);
  return faults;
}

Answer audit_command(const LedgerReader& ledger, const Job& job) {
  Auditor auditor(ledger);
  bool whole = true;
  {
    auto structure = check_structure(ledger.file());
    Progress progress(job, "Auditing", static_cast<double>(ledger.books().entries));
    ledger.for_each_stored([&](const StoredEntry& entry, const Seal& seal) {
      progress.advance(1);
      return whole = auditor.replay(entry, seal);
    });
    for (const std::string& fault : structure.get()) auditor.note(fault);
  }
  if (whole) auditor.compare_with_what_is_stored();
  const std::optional<double> fairness = auditor.deals().fairness();
  if (fairness && *fairness < DealCensus::kAlarmLevel)
    auditor.note(fmt::format("The deals do not look uniform (p = {:.1e}).", *fairness));

  const Books& books = auditor.books();
  const std::vector<std::string>& faults = auditor.faults();
  Answer answer{.title = "Last Cup: audit",
                .figures = {{"ok", faults.empty()},
                            {"entries", books.entries},
                            {"games", books.totals.games},
                            {"deal_p_value", fairness ? Json(*fairness) : Json()},
                            {"faults", faults}}};
  answer.add(Heading{"Audit"},
             Table{.rows = {{"Entries replayed", grouped(books.entries)},
                            {"Games", grouped(books.totals.games)},
                            {"Deals look uniform",
                             fairness ? fmt::format("p = {:.3g}", *fairness) : "too few",
                             fmt::format("the alarm is below {}", DealCensus::kAlarmLevel)}}});
  for (const std::string& fault : faults) answer.add(Paragraph{"FAULT: " + fault});
  if (faults.empty())
    answer.add(
        Paragraph{"The books are sound: no entry was altered or deleted, every move was legal, the "
                  "house never gave up a win, and the money and the stored totals balance."});
  else
    answer.failure = "The audit found faults.";
  return answer;
}

}  // namespace lastcup
