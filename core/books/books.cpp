#include "books/books.hpp"

#include <cmath>

#include "base/errors.hpp"

namespace lastcup {
namespace {

class Poster {
 public:
  Poster(Books& books, Stamp stamp) : books_(books), stamp_(stamp) {}

  const Posting& posting() const { return posting_; }

  void operator()(const CurrencySet& set) { books_.currency = set.code; }

  void operator()(const ShiftOpened& opened) {
    books_.time = stamp_.local();
    books_.shift = {.number = books_.shift.number + 1,
                    .opened = books_.time,
                    .opening_float = opened.opening_float};
  }

  void operator()(const ShiftClosed& closed) {
    books_.shift.closed = books_.time;
    books_.shift.counted = closed.counted;
  }

  void operator()(const FloatSet& set) { books_.shift.opening_float = set.opening_float; }
  void operator()(const Credited& credited) { change_.cash_in = credited.amount; }
  void operator()(const CreditExpired& expired) { change_.expired = expired.amount; }
  void operator()(const Refunded& refunded) { change_.refunds = refunded.amount; }
  void operator()(const FreeGameGiven&) { ++books_.free_games; }

  void operator()(const Dealt& dealt) {
    books_.match = Match{.dealt = dealt,
                         .dealt_at = books_.time,
                         .starter = dealt.starter,
                         .position = dealt.position,
                         .lifelines = dealt.rules.lifelines};
    if (dealt.admission == Admission::Complimentary) --books_.free_games;
    file_under(*books_.match);
    change_.sales = dealt.price;
    change_.unfinished = 1;
  }

  void operator()(const StarterChosen& chosen) { match().starter = chosen.starter; }

  void operator()(const Moved& moved) {
    Match& game = match();
    game.position = game.game().after(std::move(game.position), moved.move);
    game.moves.push_back(moved.move);
    game.held_back.reset();
  }

  void operator()(const LifelineSpent& spent) {
    --match().lifelines;
    match().held_back = spent.held_back;
  }

  void operator()(const Finished& finished) {
    match().outcome = finished.outcome;
    const Dealt& dealt = match().dealt;
    file_under(match());
    change_.unfinished = -1;
    change_.games = 1;
    change_.paid_games = dealt.admission == Admission::Paid;
    change_.complimentary_games = dealt.admission == Admission::Complimentary;
    change_.wins = finished.outcome == Outcome::Won;
    change_.walk_aways = finished.outcome == Outcome::WalkedAway;
    change_.perfect_wins = std::llround(dealt.perfect_chance * Totals::kBillion);
    change_.perfect_wins_with_these_piles =
        std::llround(dealt.perfect_chance_with_these_piles * Totals::kBillion);
    if (match().prize_owed()) {
      change_.prizes = 1;
      change_.prize_cost = dealt.prize->cost;
    } else if (finished.outcome == Outcome::Lost && dealt.consolation) {
      change_.consolations = 1;
      change_.prize_cost = dealt.consolation->cost;
    }
    if (finished.outcome == Outcome::Won) {
      std::vector<Winner>& winners = books_.recent_winners;
      winners.insert(winners.begin(), {dealt.game, books_.time});
      winners.resize(std::min(winners.size(), Books::kRecentWinners));
    }
    books_.wins_in_a_row = change_.prizes > 0 ? books_.wins_in_a_row + 1 : 0;
    books_.longest_streak = std::max(books_.longest_streak, books_.wins_in_a_row);
  }

  void operator()(const WinCleared&) { match().cleared = true; }

  void operator()(const VendBegun&) {
    match().vend_begun = true;
    ++books_.open_vends;
  }

  void operator()(const AcceptorCounted& counted) {
    books_.acceptor_counter = counted.counter;
    change_.lost_coin_events = counted.lost;
  }

  void operator()(const Claimed& claimed) {
    books_.open_vends -= claimed.settles_a_vend;
    if (claimed.game == books_.last_game()) match().claimed = true;
    if (books_.in_box) --*books_.in_box;
    --books_.owed;
  }

  void operator()(const Voided& voided) {
    if (voided.game == books_.last_game()) {
      if (match().in_play()) {
        file_under(match());
        change_.unfinished = -1;
      }
      match().voided = true;
    }
    if (voided.admission == Admission::Complimentary) ++books_.free_games;
    books_.open_vends -= voided.settles_a_vend;
    change_.voided = 1;
    change_.sales = -voided.price;
    if (voided.withdrawn_prize) {
      change_.prizes = -1;
      change_.prize_cost = -*voided.withdrawn_prize;
    }
  }

  void operator()(const StockCounted& counted) { books_.in_box = counted.in_box; }
  void operator()(const SettingChanged&) {}
  void operator()(const PriceSet& set) { books_.price = set.price; }

  void operator()(const ClockCorrected& corrected) {
    books_.clock_correction += corrected.by;
    books_.time = stamp_.local();
    books_.shift.opened = corrected.shift_opened.value_or(books_.shift.opened);
  }
  void operator()(const StreakChecked&) { books_.wins_in_a_row = books_.longest_streak = 0; }

 private:
  Match& match() {
    if (!books_.match)
      throw Failure("Entry {} belongs to a game that was never dealt.", books_.entries);
    return *books_.match;
  }

  /// A game lies whole in the hour of its deal.
  void file_under(const Match& game) {
    posting_.bucket.hour = std::chrono::floor<std::chrono::hours>(game.dealt_at);
    posting_.bucket.piles = static_cast<int>(game.dealt.position.size());
  }

  Books& books_;
  Stamp stamp_;
  Posting posting_{.bucket = {.hour = std::chrono::floor<std::chrono::hours>(books_.time)}};
  Totals& change_ = posting_.totals;
};

}  // namespace

Posting post(Books& books, const Entry& entry, Stamp stamp) {
  ++books.entries;
  const LocalTime now = stamp.local();
  if (now > books.time || (clock_was_set(now) && now >= books.shift.opened)) books.time = now;
  Poster poster(books, stamp);
  std::visit(poster, entry);

  Posting posting = poster.posting();
  posting.bucket.shift = books.shift.number;
  const Totals& change = posting.totals;
  books.totals += change;
  books.credit += change.credit();
  books.owed += change.prizes;
  books.shift.cash += change.cash_in - change.refunds;
  return posting;
}

}  // namespace lastcup
