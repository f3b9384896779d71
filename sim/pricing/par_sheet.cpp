#include "pricing/par_sheet.hpp"

namespace lastcup {

double ParSheet::deviation_a_game() const {
  return std::abs((stakes.prize - stakes.consolation).in_units()) *
         std::sqrt(hit_rate * (1 - hit_rate));
}

Interval ParSheet::payout_band(Count games) const {
  const auto payout_at = [&](double level) {
    return stakes.mean_cost(share_of(Binomial{games, hit_rate}.quantile(level), games)) /
           price.in_units();
  };
  const double low = payout_at((1 - kParConfidence) / 2);
  const double high = payout_at((1 + kParConfidence) / 2);
  return {std::min(low, high), std::max(low, high)};
}

std::optional<Count> ParSheet::games_until_ahead() const {
  constexpr double kMostExact = 20'000;
  const double roughly =
      std::pow(normal_quantile(kParConfidence) * deviation_a_game() / profit_a_game(), 2);
  if (profit_a_game() <= 0 || roughly > 1e15) return std::nullopt;
  if (roughly > kMostExact) return std::llround(roughly);
  // The chance does not fall steadily, so look for the last number of games that fails.
  Count games = std::llround(2 * roughly) + 1000;
  while (games > 0 &&
         chance_of_loss({games, hit_rate}, stakes, price, Money::micros(1)) <= 1 - kParConfidence)
    --games;
  return games + 1;
}

}  // namespace lastcup
