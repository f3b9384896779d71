#include <hwy/targets.h>

#include "booth/booth.hpp"
#include "engine/games.hpp"
#include "support/booths.hpp"

namespace lastcup {
namespace {

/// Wide enough that a whole seeded suite of such checks holds.
constexpr double kSure = 1 - 1e-5;

Tally play_through_the_booth(const Rules& rules, const Player& player, Count games,
                             const Draw& draw) {
  Booth booth({}, {.ladder = {{rules, Item()}}});
  Tally tally;
  for (; tally.games < games; ++tally.games) {
    booth.handle(Start::drawn(rules, draw), {});
    const Match& match = *booth.books().match;
    if (!match.round().starter)
      booth.handle(
          ChooseStarter{choose_starter(player, match.round().game(), match.round().position, draw)},
          {});
    while (match.in_play())
      booth.handle(
          Play{match.round().held_back
                   ? any_of(match.round().game().winning_moves(match.round().position), draw)
                   : choose_move(player, match.round().game(), match.round().position, draw)},
          {});
    tally.wins += match.outcome == Outcome::Won;
    tally.moves += std::ssize(match.round().moves);
  }
  return tally;
}

TEST(Engine, AgreesWithTheExactOddsAndTheBoothOverRandomSettings) {
  const Draw draw = seeded_draw(11);
  for (int trial = 0; trial < 24; ++trial) {
    const Rules rules{.kind = static_cast<GameKind>(trial % std::ssize(names_of(GameKind()))),
                      .stacks = {draw({1, 2}), draw({2, 4})},
                      .cups = {draw({1, 3}), draw({3, 8})},
                      .pebbles = {11, draw({11, 28})},
                      .first_move = static_cast<FirstMove>(trial / 2 % 4),
                      .lifelines = draw({0, 2})};
    const Player player{draw({0, 1}) == 0 ? Player::kSeesAll : draw({0, 10}), draw({0, 4}) / 8.0};
    SCOPED_TRACE(describe(rules));
    const PositionGraph graph(rules);
    const Odds exact = exact_odds(graph, rules, player);
    for (const Tally& tally :
         {simulate_games(RoundTable(graph, rules, player), 200'003, {.seed = 5}),
          play_through_the_booth(rules, player, 1500, draw)}) {
      EXPECT_TRUE(chance_interval(tally.wins, tally.games, kSure).contains(exact.win_chance));
      EXPECT_NEAR(share_of(tally.moves, tally.games), exact.mean_moves,
                  25 / std::sqrt(tally.games));
    }
  }
}

TEST(Engine, PlaysExactlyTheGamesAskedForToTheirLastMove) {
  const Rules rules{.stacks = {3, 3}, .cups = {1, 1}};
  const RoundTable table(PositionGraph(rules), rules, {});
  for (const Count games : {1, 511, 512, 513, 131'073})
    EXPECT_TRUE(simulate_games(table, games, {}) == (Tally{games, games, 3 * games})) << games;
}

TEST(Engine, GivesOneAnswerForASeedOnEveryInstructionSetAndThreadCount) {
  const Rules rules{.stacks = {2, 3}, .first_move = FirstMove::Toss, .lifelines = 1};
  const RoundTable table(PositionGraph(rules), rules, {.slip = 0.1});
  const Tally first = simulate_games(table, 300'000, {.seed = 1});
  EXPECT_FALSE(simulate_games(table, 300'000, {.seed = 2}) == first);
  unsigned threads = 1;
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    EXPECT_TRUE(simulate_games(table, 300'000, {.seed = 1, .threads = ++threads}) == first)
        << hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace
}  // namespace lastcup
