// How often the fit's 95% intervals hold the truth, over crowds that are known.
#include <gtest/gtest.h>

#include <cmath>

#include "fit/skills.hpp"

namespace lastcup {
namespace {

struct KnownKind {
  double share = 1;
  Player player;
};

/// Beginners, with some who know the trick at two fairs in three.
std::vector<KnownKind> any_known_crowd(const Draw& draw) {
  const Player beginner{.sight = draw({2, 10}), .slip = draw({0, 50}) / 100.0};
  if (draw({0, 2}) == 0) return {{1, beginner}};
  const double experts = draw({3, 50}) / 100.0;
  return {{1 - experts, beginner}, {experts, {.slip = draw({0, 30}) / 100.0}}};
}

/// Plays for as long as the game can be won.
void add_played_game(Evidence& evidence, const Player& player, const Rules& rules,
                     const Draw& draw) {
  const Game& game = game_of(rules.kind);
  std::vector<std::size_t>& made = evidence.games.emplace_back().decisions;
  Position position = game.deal(rules, draw);
  for (int lifelines = rules.lifelines; game.mover_wins(position);) {
    const std::vector<Move> winning = game.winning_moves(position);
    const Move move = choose_move(player, game, position, draw);
    const Decision decision{game.longest_remainder(position),
                            1 - share_of(std::ssize(winning), std::ssize(game.moves(position))),
                            game.wins(position, move)};
    if (decision.losing_share > 0) {
      made.push_back(static_cast<std::size_t>(std::ranges::find(evidence.decisions, decision) -
                                              evidence.decisions.begin()));
      if (made.back() == evidence.decisions.size()) evidence.decisions.push_back(decision);
    }
    if (!decision.right && lifelines-- == 0) return;
    position = game.after(position, decision.right ? move : any_of(winning, draw));
    if (game.is_over(position)) return;
    position = game.after(position, *game.house_move(position));
  }
}

/// How differently two players guess, over the decisions that were met.
double gap_between(const Player& one, const Player& other, const Evidence& evidence) {
  double gap = 0;
  for (const Decision& decision : evidence.decisions)
    gap += std::abs(one.guess_chance(decision.longest_remainder) -
                    other.guess_chance(decision.longest_remainder));
  return gap;
}

TEST(FitIntervals, HoldTheTruthAboutRandomCrowds) {
  const Draw draw = seeded_draw(1);
  Count rows = 0;
  Count shares = 0;
  Count sights = 0;
  Count slips = 0;
  double share_widths = 0;
  for (std::uint64_t fair = 0; fair < 60; ++fair) {
    const Rules rules{.stacks = {3, 3}, .cups = {3, draw({4, 7})}, .lifelines = draw({0, 3})};
    const std::vector<KnownKind> crowd = any_known_crowd(draw);
    Evidence evidence;
    for (const int games = 50 << draw({0, 3}); evidence.telling_games() < games;)
      add_played_game(evidence, (happens(crowd[0].share, draw) ? crowd[0] : crowd.back()).player,
                      rules, draw);
    for (const FittedKind& kind : fit_skills(evidence, {.seed = fair, .threads = 2})) {
      const KnownKind truth = std::ranges::min(crowd, {}, [&](const KnownKind& known) {
        return gap_between(known.player, kind.player, evidence);
      });
      ++rows;
      shares += kind.share_interval.contains(truth.share);
      sights += kind.sight_interval.contains(truth.player.sight);
      slips += kind.slip_interval.contains(truth.player.slip);
      share_widths += kind.share_interval.high - kind.share_interval.low;
      EXPECT_LT(kind.share_interval.low, kind.share_interval.high - 0.01);
    }
  }
  const Count fewest = Binomial{rows, 0.95}.quantile(0.01);
  EXPECT_GE(shares, fewest);
  EXPECT_GE(sights, fewest);
  EXPECT_GE(slips, fewest);
  // "0% to 100%" would always hold.
  EXPECT_LT(share_widths / static_cast<double>(rows), 0.5);
}

TEST(FitIntervals, HoldTheRateOfRandomArrivals) {
  const Draw draw = seeded_draw(1);
  constexpr Count kFairs = 2000;
  Count held = 0;
  for (Count fair = 0; fair < kFairs; ++fair) {
    Ratio games_an_hour;
    for (int gaps = draw({20, 60}); gaps > 0; --gaps)
      games_an_hour.add(1, -std::log(draw({1, 1'000'000}) / 1e6) / 40);
    held += games_an_hour.interval().contains(40);
  }
  EXPECT_NEAR(share_of(held, kFairs), 0.95, 0.02);
}

}  // namespace
}  // namespace lastcup
