#include "money/pricing.hpp"

#include <algorithm>

namespace lastcup {

PriceLimits price_limits(const Fraction& perfect_chance, Stakes stakes, Money coin) {
  // Where the prize is the cheaper of the two, the dearest player is the one who always loses.
  const Money extra_for_a_win = std::max(stakes.prize - stakes.consolation, Money());
  const Fraction break_even =
      stakes.consolation.in_micros() + perfect_chance * extra_for_a_win.in_micros();
  const Fraction coins = break_even / coin.in_micros();
  const Money floor = coin * ((numerator(coins) / denominator(coins)).convert_to<Count>() + 1);

  return {to_double(break_even / Money::kMicrosPerUnit), floor};
}

std::optional<Money> most_the_box_could_lose(Stakes stakes, Money price,
                                             std::optional<Count> stock) {
  if (price < stakes.consolation || (price < stakes.prize && !stock)) return std::nullopt;
  return std::max(stakes.prize - price, Money()) * stock.value_or(0);
}

double chance_of_loss(Binomial wins, Stakes stakes, Money price, Money fixed_cost) {
  // Count the dearer outcome, whichever it is, against what is left if it never happens.
  const auto [cheap, dear] = std::minmax(stakes.prize, stakes.consolation);
  const Money spare = (price - cheap) * wins.trials - fixed_cost;
  if (spare < Money()) return 1;
  if (cheap == dear) return 0;
  const Binomial dear_games{wins.trials, dear == stakes.prize ? wins.chance : 1 - wins.chance};
  return dear_games.at_least(spare / (dear - cheap) + 1);
}

}  // namespace lastcup
