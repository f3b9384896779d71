#include "verify/formula_check.hpp"

#include <algorithm>

#include "games/deal_count.hpp"

namespace lastcup {
namespace {

/// Roughly in nanoseconds: a game has about five moves a stack, and each looks at every stack.
double cost_of_a_game(int stacks) { return 5.0 * stacks * (20 + 4.0 * stacks); }

Count default_games(int stacks, int rows) {
  const double affordable = 1.4e9 / rows / cost_of_a_game(stacks);
  const double magnitude = std::pow(10.0, std::floor(std::log10(affordable)));
  return std::clamp<Count>(std::llround(std::floor(affordable / magnitude) * magnitude), 20,
                           200'000);
}

Tally play_perfectly(const Game& game, Position position) {
  Tally tally{.games = 1};
  for (; const std::optional<Move> move = game.house_move(position); ++tally.moves)
    position = game.after(std::move(position), *move);
  tally.wins = tally.moves % 2;  // the first mover took the last cup
  return tally;
}

}  // namespace

std::vector<CheckedRow> check_formula(const FormulaCheck& check, const Run& run) {
  const Game& game = game_of(GameKind::Cups);
  const int row_count = check.stacks.size();
  const auto games_for = [&](int stacks) {
    return check.games.value_or(default_games(stacks, row_count));
  };
  double work = 0;
  for (int stacks = check.stacks.low; stacks <= check.stacks.high; ++stacks)
    work += static_cast<double>(games_for(stacks)) * cost_of_a_game(stacks);
  Progress progress(run.job, "Checking", work);

  const double row_alarm_rate = kFalseAlarmRate / row_count;  // Bonferroni
  std::vector<CheckedRow> rows;
  for (const DealCount& count : game.count_deals({.stacks = check.stacks})) {
    const int stacks = count.piles;
    const Rules rules{.stacks = {stacks, stacks}};
    const auto block_size = static_cast<Count>(5e6 / cost_of_a_game(stacks)) + 1;
    const auto played = sum_of_blocks<Tally>(
        games_for(stacks), block_size, run, [&](std::uint64_t block, Count size) {
          const Draw draw = seeded_draw(run.seed, block << 10U | static_cast<unsigned>(stacks));
          Tally tally;
          while (tally.games < size) tally += play_perfectly(game, check.deal(rules, draw));
          progress.advance(static_cast<double>(size) * cost_of_a_game(stacks));
          return tally;
        });
    if (played.games == 0) break;

    const double chance = to_double(count.first_mover_wins);
    const double spread = std::sqrt(chance * (1 - chance) / static_cast<double>(played.games));
    rows.push_back(
        {stacks, check.formula(stacks), count.first_mover_wins, played,
         chance_interval(played.wins, played.games, 1 - row_alarm_rate),
         spread * (normal_quantile(1 - row_alarm_rate / 2) + normal_quantile(kDetectionRate))});
  }
  return rows;
}

}  // namespace lastcup
