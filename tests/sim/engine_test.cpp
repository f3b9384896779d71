#include <hwy/targets.h>

#include "booth/booth.hpp"
#include "commands/commands.hpp"
#include "engine/games.hpp"
#include "support/booths.hpp"

namespace lastcup {
namespace {

/// Wide enough that a whole seeded suite of such checks holds.
constexpr double kSure = 1 - 1e-5;

/// A tally for each rung.
std::vector<Tally> play_through_the_booth(const Ladder& ladder, const Player& player, Count games,
                                          const Draw& draw) {
  Booth booth({}, {.ladder = ladder, .money = {.payment = Payment::Trust}});
  std::vector<Tally> tallies(ladder.size());
  while (games-- > 0) {
    booth.handle(Start::drawn(ladder[0].rules, draw), {});
    const Match& match = *booth.books().match;
    while (match.in_play()) {
      const Round& round = match.round();
      if (match.between_rungs())
        booth.handle(GoOn::drawn(ladder.at(match.rounds.size()).rules, draw), {});
      else if (!round.starter)
        booth.handle(ChooseStarter{choose_starter(player, round.game(), round.position, draw)}, {});
      else
        booth.handle(Play{choose_move(round.held_back ? Player() : player, round.game(),
                                      round.position, draw)},
                     {});
    }
    for (std::size_t i = 0; i < match.rounds.size(); ++i)
      tallies[i] += {1, match.rounds[i].is_won(), std::ssize(match.rounds[i].moves)};
  }
  return tallies;
}

/// Both the engine and the booth, against the chance of each rung and all below it.
void expect_climbs_to_match(const Ladder& ladder, const Player& player,
                            const std::vector<double>& chances) {
  constexpr Count kClimbs = 3000;
  const Json odds = odds_command(ladder, player, 2'000'000, {.seed = 5}).figures;
  const std::vector<Tally> booth = play_through_the_booth(ladder, player, kClimbs, seeded_draw(3));
  ASSERT_EQ(odds["rungs"].size(), chances.size());
  EXPECT_EQ(odds["exact"], odds["rungs"][0]["exact"]);
  EXPECT_NEAR(odds["mean_moves"], odds["exact_mean_moves"], 0.05);
  for (std::size_t i = 0; i < chances.size(); ++i) {
    const Json& rung = odds["rungs"][i];
    EXPECT_NEAR(rung["exact"], chances[i], 1e-9);
    EXPECT_NEAR(rung["simulated"], chances[i], 4.5 * std::sqrt(chances[i] / 2e6));
    EXPECT_TRUE(chance_interval(booth[i].wins, kClimbs, kSure).contains(chances[i])) << i;
  }
}

TEST(Engine, AndTheBoothClimbAsTheKnownValuesSay) {
  const Ladder ladder = parse_settings(kLadderBooth, "").ladder;
  expect_climbs_to_match(ladder, {}, {20.0 / 27, 10.0 / 27, 1870.0 / 19683});
  expect_climbs_to_match(ladder, {6, 0.05}, {0.516578768, 0.064871493, 0.000552888});
}

TEST(Engine, AndTheBoothClimbALadderOfPebbles) {
  const Rules eleven{.kind = GameKind::Pebbles, .pebbles = {11, 11}};
  Rules tossed = eleven;
  tossed.first_move = FirstMove::Toss;
  expect_climbs_to_match({{eleven, Item{"Low"}}, {tossed}, {tossed, Item{"High"}}}, {},
                         {1, 0.5, 0.25});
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
          play_through_the_booth({{rules, Item()}}, player, 1500, draw).front()}) {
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
