#include "office/losses.hpp"

#include <fmt/format.h>

#include <set>

#include "report/document.hpp"

namespace lastcup {
namespace {

constexpr const char* kMendingReason = "The books were restored";

/// A sum of money, whatever currency the books keep.
std::string sum_in(const Books& books, Money amount) {
  return amount.digits(2) + (books.currency ? " " + *books.currency : "");
}

/// The wins that a later ledger still lists, if that list is whole.
std::optional<std::set<GameNumber>> still_owed_in(const LedgerReader* ledger, Count after) {
  try {
    if (!ledger || ledger->books().entries <= after) return std::nullopt;
    const std::vector<GameNumber> games = ledger->owed();
    if (std::ssize(games) == ledger->books().owed()) return std::set(games.begin(), games.end());
  } catch (const Failure&) {
    // The entries that can be read must do.
  }
  return std::nullopt;
}

}  // namespace

Losses::Losses(const LedgerReader& mended, Count shared, Remains remains)
    : kept_(mended.books()), shared_(shared), remains_(std::move(remains)) {}

void Losses::make_amends(const LedgerReader& mended, const LedgerReader* old, bool keeps_credit) {
  // This entry also parts the books from any backup that holds the dropped ones.
  amends_ = {
      SettingChanged{"ledger", fmt::format("dropped entries {} to {}", shared_ + 1, remains_.end)}};
  std::set<GameNumber> paid;
  std::set<GameNumber> voided;
  for (const Record& record : remains_.entries) {
    if (const auto* claim = std::get_if<Claimed>(&record.entry)) paid.insert(claim->game);
    if (const auto* vend = std::get_if<VendBegun>(&record.entry)) paid.insert(vend->game);
    if (const auto* undone = std::get_if<Voided>(&record.entry)) voided.insert(undone->game);
  }
  const auto still_owed = still_owed_in(old, shared_);
  for (const GameNumber game : mended.owed())
    if (mended.sequence_of_deal(game) <= shared_ &&
        (paid.contains(game) ||
         (still_owed && !still_owed->contains(game) && !voided.contains(game))))
      amends_.emplace_back(Claimed{game, mended.match(game)->vend_begun});

  // Played on, a game that was cut short could win the same code again.
  Money credit = kept_.credit;
  if (kept_.in_play()) {
    const Dealt& dealt = kept_.match->dealt;
    amends_.emplace_back(Voided{dealt.game, kMendingReason, dealt.admission, dealt.price});
    credit += dealt.price;
  }
  if (!keeps_credit || !remains_.books || remains_.books->entries != remains_.end) return;
  const Books& last = *remains_.books;
  const Money due = last.credit + (last.in_play() ? last.match->dealt.price : Money());
  if (due < credit) amends_.emplace_back(CreditExpired{credit - due});
  if (due > credit && !kept_.shift.is_open()) amends_.emplace_back(ShiftOpened{});
  if (due > credit) amends_.emplace_back(Credited{due - credit, Source::Attendant});
}

std::string Losses::told() const {
  std::string text = fmt::format("The books hold {} and {} taken, up to {}.\n",
                                 counted(kept_.totals.games, "game"),
                                 sum_in(kept_, kept_.totals.cash_in), format_time(kept_.time));
  if (any()) return text + what_is_dropped();
  if (surely_none()) return text + "Nothing is lost.";
  text += "No trace was found of anything later. If the booth traded after that, it is lost.";
  if (kept_.owed() > 0)
    text += fmt::format("\nThe books owe {}: check under Prizes that none was handed out since.",
                        counted(kept_.owed(), "prize"));
  return text;
}

std::string Losses::what_is_dropped() const {
  Count games = 0;
  Money cash;
  GameNumber playing =
      kept_.in_play() && kept_.match->dealt.admission != Admission::Free ? kept_.last_game() : 0;
  std::set<GameNumber> unclaimed;
  for (const Record& record : remains_.entries) {
    const Entry& entry = record.entry;
    if (const auto* credited = std::get_if<Credited>(&entry)) cash += credited->amount;
    if (const auto* dealt = std::get_if<Dealt>(&entry))
      playing = dealt->admission != Admission::Free ? dealt->game : 0;
    if (const auto* claimed = std::get_if<Claimed>(&entry)) unclaimed.erase(claimed->game);
    if (const auto* voided = std::get_if<Voided>(&entry)) unclaimed.erase(voided->game);
    if (const auto* finished = std::get_if<Finished>(&entry)) {
      ++games;
      if (finished->outcome == Outcome::Won && playing > 0) unclaimed.insert(playing);
      playing = 0;
    }
  }
  const Books& last = remains_.books ? *remains_.books : kept_;
  std::string text = fmt::format("Dropped: entries {} to {}, with {} and {} taken.", shared_ + 1,
                                 remains_.end, counted(games, "game"), sum_in(last, cash));
  if (const Count unread = remains_.end - shared_ - std::ssize(remains_.entries); unread > 0)
    text += fmt::format(" That leaves out {} of them that cannot be read.", grouped(unread));
  if (last.credit > Money())
    text += fmt::format("\nThe unspent credit was {}.", sum_in(last, last.credit));
  std::vector<GameNumber> paid;
  for (const Entry& entry : amends_)
    if (const auto* claimed = std::get_if<Claimed>(&entry)) paid.push_back(claimed->game);
  if (!paid.empty())
    text += fmt::format("\nThese games' prizes stay handed out: {}.", fmt::join(paid, ", "));
  if (!unclaimed.empty())
    text += fmt::format(
        "\nThe winners of these games are still owed a prize, and their codes no longer work: {}.",
        fmt::join(unclaimed, ", "));
  return text;
}

}  // namespace lastcup
