#include "money/pricing.hpp"

#include <algorithm>

namespace lastcup {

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
