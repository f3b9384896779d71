#include "engine/games.hpp"

#include <algorithm>

#include "engine/lanes.hpp"
#include "games/random_bits.hpp"

namespace lastcup {
namespace {

constexpr Count kGamesInABlock = 1 << 17;
constexpr auto kLanes = static_cast<Count>(Lanes::kGames);

Tally play_block(const RoundTable& table, Count games, RandomBits seeds) {
  Lanes lanes;
  for (auto& word_of_each : lanes.generators) std::ranges::generate(word_of_each, std::ref(seeds));
  Count started = std::min(games, kLanes);
  std::fill_n(lanes.games.begin(), started, table.before_the_deal());

  Tally tally;
  Count steps_in_games = 0;
  while (tally.games < games) {
    // A lane deals again as soon as its game ends, so only the last steps need watching: exactly
    // `games` are started, and none is cut short.
    const Count safe_steps = (games - started) / kLanes;
    const Count steps = std::max<Count>(safe_steps, 1);
    steps_in_games += steps * (started - tally.games);
    const StepCounts counts = advance(lanes, table, static_cast<int>(steps));
    tally += {counts.ended, counts.won, counts.house_started};
    started += counts.ended;
    for (auto* lane = lanes.games.data(); started > games; ++lane)
      if (*lane & StateBits::kEnded) {
        *lane = RoundTable::kParked;
        --started;
      }
  }
  // Every step but the deal is two moves, unless the player's ends the game.
  tally.moves += 2 * (steps_in_games - games) - tally.wins;
  return tally;
}

}  // namespace

Tally simulate_games(const RoundTable& table, Count games, const Run& run) {
  Progress progress(run.job, "Playing", static_cast<double>(games));
  return sum_of_blocks<Tally>(games, kGamesInABlock, run, [&](std::uint64_t block, Count size) {
    const Tally tally = play_block(table, size, seeded_bits(run.seed, block));
    progress.advance(static_cast<double>(size));
    return tally;
  });
}

std::vector<Tally> simulate_climbs(const std::vector<RoundTable>& rungs, Count climbs,
                                   const Run& run) {
  constexpr std::uint64_t kSeedsForEachRung = 1U << 10U;
  std::vector<Tally> tallies;
  for (const RoundTable& rung : rungs) {
    tallies.push_back(
        simulate_games(rung, climbs, run.reseeded(tallies.size() * kSeedsForEachRung)));
    climbs = tallies.back().wins;
  }
  if (run.job.stopped()) tallies.resize(1);
  return tallies;
}

}  // namespace lastcup
