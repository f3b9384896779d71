#include "office/replay.hpp"

#include <fmt/format.h>

#include "base/errors.hpp"
#include "report/statement_views.hpp"
#include "report/till.hpp"

namespace lastcup {
namespace {

bool deal_was_winnable(const Round& round) {
  return round.rules.first_move == FirstMove::Choice ||
         round.game().mover_wins(round.deal) == (round.starter == Side::Player);
}

std::string spaced(const Position& position) { return fmt::format("{}", fmt::join(position, " ")); }

}  // namespace

std::string admission_of(const Match& match, const MoneySettings& money) {
  if (match.dealt.admission == Admission::Paid) return "paid " + in_till(match.dealt.price, money);
  return std::string(name_of(match.dealt.admission));
}

std::string result_of(const Match& match) {
  if (match.voided) return "void";
  if (!match.outcome) return "in progress";
  if (match.claimed) return "won, handed out";
  if (match.prize_owed()) return match.vend_begun ? "won, vend in doubt" : "won, prize owed";
  return match.outcome == Outcome::WalkedAway ? "walked away"
                                              : std::string(name_of(*match.outcome));
}

std::string verdict_on_deal(const Round& round) {
  return deal_was_winnable(round) ? "could be won" : "could not be won";
}

std::string describe_move(const Round& round, std::size_t index) {
  return fmt::format("the {} {}", name_of(round.mover(index)),
                     round.game().describe(round.position_after(index), round.moves.at(index)));
}

Answer replay_command(const LedgerReader& ledger, std::optional<GameNumber> game) {
  const GameNumber last = ledger.books().last_game();
  const std::optional<Match> match = ledger.match(game.value_or(last));
  if (last == 0) throw Failure("No game has been played at this booth.");
  if (!match) throw BadInput("There is no game {}. The games are 1 to {}.", *game, last);

  const Dealt& dealt = match->dealt;
  const std::optional<std::size_t> slip = match->round().slip();
  Answer answer{.title = fmt::format("Last Cup: game {}", dealt.game),
                .figures = {{"game", dealt.game},
                            {"dealt", when(match->dealt_at)},
                            {"deal", dealt.position},
                            {"price", dealt.price.in_units()},
                            {"result", result_of(*match)},
                            {"winnable", deal_was_winnable(match->round())},
                            {"rows", Json::array()}}};
  Table moves;
  for (std::size_t i = 0; i < match->round().moves.size(); ++i) {
    const Position after = match->round().position_after(i + 1);
    moves.rows.push_back({fmt::format("{:>2}. {}", i + 1, describe_move(match->round(), i)),
                          spaced(after), slip == i ? "this gave up the win" : ""});
    answer.figures["rows"].push_back({{"move", i + 1},
                                      {"side", name_of(match->round().mover(i))},
                                      {"pile", match->round().moves[i].pile + 1},
                                      {"count", match->round().moves[i].count},
                                      {"after", after},
                                      {"gave_up_the_win", slip == i}});
  }
  answer.add(
      Heading{fmt::format("Game {}", dealt.game)},
      Table{.rows = {{"Dealt", when(match->dealt_at)},
                     {"Rules", "", describe(match->round().rules)},
                     {"Admission",
                      admission_of(*match, {.currency = {ledger.books().currency.value_or("")}})},
                     {"Prize", "", dealt.ladder[0].prize ? dealt.ladder[0].prize->name : "none"},
                     {"The deal", spaced(dealt.position), verdict_on_deal(match->round())},
                     {"Result", result_of(*match)}}},
      moves);
  return answer;
}

}  // namespace lastcup
