// What the prizes of many independent games come to, and how likely each total is.
#pragma once

#include <vector>

#include "money/money.hpp"
#include "odds/statistics.hpp"

namespace lastcup {

/// One way in which a game can end.
struct Payout {
  double chance = 0;
  Money cost;
};

/// The chances lie on a grid that holds every possible total, so they are exact until that takes
/// more than about 2,000 points. The grid then grows coarser, in a way that keeps the mean.
class TotalCost {
 public:
  /// The chances of the payouts add up to 1.
  TotalCost(std::vector<Payout> payouts, Count games);

  void add_a_game();

  /// The chance that the games cost at least so much each, on average.
  double chance_of_at_least(Money a_game) const;
  /// The least total that is not passed with chance `level`, in main units.
  double quantile(double level) const;

 private:
  void double_the_games();
  void tidy();

  std::vector<Payout> payouts_;  // the cheapest first
  Count games_ = 0;
  double lowest_ = 0;  // in millionths, as is the step
  double step_ = 1;
  std::vector<double> chances_{1};
};

}  // namespace lastcup
