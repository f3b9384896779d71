#include "office/referee.hpp"

#include "base/overloaded.hpp"

namespace lastcup {
namespace {

using Foul = std::optional<std::string_view>;

Foul unless(bool holds, std::string_view foul) { return holds ? Foul() : foul; }

Foul foul_in_deal(const Books& books, const Dealt& dealt) {
  if (books.in_play()) return "A game was dealt over an unfinished one.";
  if (dealt.game != books.last_game() + 1) return "A game is missing from the numbering.";
  if (!game_of(dealt.ladder.at(0).rules.kind).could_deal(dealt.ladder.at(0).rules, dealt.position))
    return "The deal is outside its rules.";
  if (dealt.admission == Admission::Complimentary && books.free_games < 1)
    return "A complimentary game was played that nobody gave.";
  return unless(dealt.price >= Money() && dealt.price <= books.credit,
                "A game was dealt without its price.");
}

Foul foul_in_move(const Books& books, const Moved& moved) {
  if (!books.in_play() || !books.match->round().starter ||
      books.match->round().turn() != moved.side)
    return "A move was made out of turn.";
  const Game& game = books.match->round().game();
  const Position& position = books.match->round().position;
  if (!game.is_legal(position, moved.move)) return "A move was illegal.";
  return unless(
      moved.side == Side::Player || !game.mover_wins(position) || game.wins(position, moved.move),
      "The house gave up a win.");
}

Foul foul_in_result(const Books& books, const Finished& finished) {
  if (!books.in_play()) return "A result has no game.";
  const Match& match = *books.match;
  Outcome due = Outcome::WalkedAway;
  if (match.round().game().is_over(match.round().position))
    due = match.round().turn() == Side::House ? Outcome::Won : Outcome::Lost;
  return unless(finished.outcome == due, "The result is not the one that was played.");
}

std::optional<Match> game_numbered(GameNumber game, const Books& books,
                                   const LedgerReader& ledger) {
  if (game > books.last_game()) return std::nullopt;
  return game == books.last_game() ? books.match : ledger.match(game);
}

std::optional<Money> prize_won_in(const Match& match) {
  if (match.outcome != Outcome::Won || !match.prize()) return std::nullopt;
  return match.prize()->cost;
}

Foul foul_in_claim(const std::optional<Match>& match, const Claimed& claimed) {
  if (!match || !prize_won_in(*match) || match->voided)
    return "A prize was handed out that nobody was owed.";
  return unless(claimed.settles_a_vend == match->vend_begun, "A claim misstates its vend.");
}

Foul foul_in_void(const std::optional<Match>& match, const Voided& voided) {
  if (!match) return "A game was voided that was never dealt.";
  if (match->claimed) return "A game was voided whose prize was handed out.";
  if (voided.price != match->dealt.price || voided.admission != match->dealt.admission)
    return "A void gave back something other than what was paid.";
  if (voided.withdrawn_prize != prize_won_in(*match))
    return "A void withdrew something other than what was won.";
  return unless(voided.settles_a_vend == match->vend_begun, "A void misstates its vend.");
}

}  // namespace

std::optional<std::string_view> foul_in(const Books& books, const Entry& entry,
                                        const LedgerReader& ledger) {
  const auto within_credit = [&](Money amount) {
    return unless(amount > Money() && amount <= books.credit,
                  "More credit left the books than was in them.");
  };
  return std::visit(
      Overloaded{[&](const Dealt& dealt) { return foul_in_deal(books, dealt); },
                 [&](const Moved& moved) { return foul_in_move(books, moved); },
                 [&](const Finished& finished) { return foul_in_result(books, finished); },
                 [&](const Refunded& refunded) { return within_credit(refunded.amount); },
                 [&](const CreditExpired& expired) { return within_credit(expired.amount); },
                 [&](const Credited& credited) {
                   return unless(credited.amount >= Money() && books.shift.is_open(),
                                 "Money came in outside a shift.");
                 },
                 [&](const StarterChosen&) {
                   return unless(books.in_play() && !books.match->round().starter,
                                 "The starter was changed.");
                 },
                 [&](const LifelineSpent&) {
                   return unless(books.in_play() && books.match->round().lifelines > 0,
                                 "A lifeline was spent that was not there.");
                 },
                 [&](const Claimed& claimed) {
                   return foul_in_claim(game_numbered(claimed.game, books, ledger), claimed);
                 },
                 [&](const Voided& voided) {
                   return foul_in_void(game_numbered(voided.game, books, ledger), voided);
                 },
                 [](const auto&) { return Foul(); }},
      entry);
}

}  // namespace lastcup
