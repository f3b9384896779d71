#include "verify/formula_check.hpp"

#include <algorithm>

#include "games/deal_count.hpp"
#include "verify/played_deals.hpp"

namespace lastcup {
namespace {

// Costs are rough nanoseconds of one core. They are constants, so that no figure depends on a
// clock. The rows share each budget evenly.
constexpr double kBudgetNs = 1.4e9;
constexpr double kBudgetToTellNs = 24e9;  // generous, as only two rows come near their share
constexpr double kLookUpNs = 1.4;
constexpr double kBlockNs = 5e6;

/// A game has about five moves a stack, and each looks at every stack.
double play_ns(int stacks) { return 5.0 * stacks * (20 + 4.0 * stacks); }

/// The chance that a row which gets the games it needs does rule out kFlatChance.
constexpr double kTellingRate = 0.999;

/// Bonferroni's split of the false alarms.
double row_alarm_rate(const FormulaCheck& check) { return kFalseAlarmRate / check.stacks.size(); }

/// The error that one game would catch with chance `rate`. It shrinks with the root of the games.
double error_caught(const FormulaCheck& check, double chance, double rate) {
  return std::sqrt(chance * (1 - chance)) *
         (normal_quantile(1 - row_alarm_rate(check) / 2) + normal_quantile(rate));
}

double leading_unit(double number) { return std::pow(10.0, std::floor(std::log10(number))); }

Count affordable_games(const FormulaCheck& check, int stacks) {
  const double games = kBudgetNs / check.stacks.size() / play_ns(stacks);
  const double unit = leading_unit(games);
  return std::clamp<Count>(std::llround(std::floor(games / unit) * unit), 20, 200'000);
}

/// Nothing if they would take too long.
std::optional<Count> games_to_tell(const FormulaCheck& check, int stacks) {
  if (stacks > PlayedDeals::kMostStacks) return std::nullopt;
  const double chance = to_double(check.formula(stacks));
  const double games =
      std::pow(error_caught(check, chance, kTellingRate) / distance_from_flat(chance), 2);
  if (games * kLookUpNs > kBudgetToTellNs / check.stacks.size()) return std::nullopt;
  const double unit = leading_unit(std::max(games, 10.0)) / 10;
  return std::llround(std::ceil(games / unit) * unit);
}

struct RowPlan {
  int stacks = 0;
  Count games = 0;

  /// A table pays for itself once it saves a few games for each that it plays.
  bool looks_up() const {
    return stacks <= PlayedDeals::kMostStacks && games > 4 * PlayedDeals::distinct_deals(stacks);
  }
  double cost_ns(Count count) const {
    return static_cast<double>(count) * (looks_up() ? kLookUpNs : play_ns(stacks));
  }
};

RowPlan plan_row(const FormulaCheck& check, int stacks) {
  if (check.games) return {stacks, *check.games};
  return {stacks,
          std::max(affordable_games(check, stacks), games_to_tell(check, stacks).value_or(0))};
}

Score play_each(const Croupier& croupier, int stacks, Count games, const Draw& draw) {
  Score score{.games = games};
  for (Count game = 0; game < games; ++game)
    score.wins += croupier.first_mover_wins(croupier.deal_stacks(stacks, draw));
  return score;
}

Score play_row(const RowPlan& plan, const Croupier& croupier, const Run& run, Progress& progress) {
  std::optional<PlayedDeals> table;
  if (plan.looks_up()) table.emplace(plan.stacks, croupier);
  const Count block_size = static_cast<Count>(kBlockNs / plan.cost_ns(1)) + 1;
  return sum_of_blocks<Score>(plan.games, block_size, run, [&](std::uint64_t block, Count size) {
    const std::uint64_t stream = block << 10U | static_cast<unsigned>(plan.stacks);
    const Score score = table
                            ? table->sample(size, seeded_bits(run.seed, stream))
                            : play_each(croupier, plan.stacks, size, seeded_draw(run.seed, stream));
    progress.advance(plan.cost_ns(size));
    return score;
  });
}

}  // namespace

std::vector<CheckedRow> check_formula(const FormulaCheck& check, const Run& run) {
  double work = 0;
  for (int stacks = check.stacks.low; stacks <= check.stacks.high; ++stacks) {
    const RowPlan plan = plan_row(check, stacks);
    work += plan.cost_ns(plan.games);
  }
  Progress progress(run.job, "Checking", work);

  std::vector<CheckedRow> rows;
  for (const auto& [stacks, exact] :
       game_of(GameKind::Cups).count_deals({.stacks = check.stacks})) {
    const Score played = play_row(plan_row(check, stacks), check.croupier, run, progress);
    if (played.games == 0) break;
    rows.push_back({stacks, check.formula(stacks), exact, played,
                    chance_interval(played.wins, played.games, 1 - row_alarm_rate(check)),
                    error_caught(check, to_double(exact), kDetectionRate) /
                        std::sqrt(static_cast<double>(played.games))});
  }
  return rows;
}

}  // namespace lastcup
