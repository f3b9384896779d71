#include "pricing/par_sheet.hpp"

#include <algorithm>
#include <cmath>

namespace lastcup {

double ParSheet::hit_rate() const {
  double rate = 0;
  for (std::size_t i = 1; i < payouts.size(); ++i) rate += payouts[i].chance;
  return std::min(rate, 1.0);
}

double ParSheet::mean_cost() const {
  double mean = 0;
  for (const auto& [chance, cost] : payouts) mean += chance * cost.in_units();
  return mean;
}

double ParSheet::deviation_a_game() const {
  const double mean = mean_cost();
  double variance = 0;
  for (const auto& [chance, cost] : payouts)
    variance += chance * std::pow(cost.in_units() - mean, 2);
  return std::sqrt(variance);
}

Interval ParSheet::payout_band(Count games) const {
  const TotalCost cost(payouts, games);
  const double takings = price.in_units() * static_cast<double>(games);
  return {cost.quantile((1 - kParConfidence) / 2) / takings,
          cost.quantile((1 + kParConfidence) / 2) / takings};
}

std::optional<Count> ParSheet::games_until_ahead() const {
  constexpr double kMostExact = 20'000;
  const double roughly =
      std::pow(normal_quantile(kParConfidence) * deviation_a_game() / profit_a_game(), 2);
  if (profit_a_game() <= 0 || roughly > 1e15) return std::nullopt;
  if (roughly > kMostExact) return std::llround(roughly);
  // The chance does not fall steadily, so look for the last number of games that fails.
  constexpr Count kLeeway = 1000;
  Count last_to_fail = std::max<Count>(std::llround(roughly) - kLeeway, 0);
  TotalCost cost(payouts, last_to_fail);
  for (Count games = last_to_fail + 1; games <= std::llround(1.5 * roughly) + kLeeway; ++games) {
    cost.add_a_game();
    if (cost.chance_of_at_least(price) > 1 - kParConfidence) last_to_fail = games;
  }
  return last_to_fail + 1;
}

}  // namespace lastcup
