// The prices that protect the booth from players who know the trick.
#pragma once

#include <optional>

#include "base/fraction.hpp"
#include "money/money.hpp"
#include "odds/statistics.hpp"

namespace lastcup {

/// What one paid game can cost the booth.
struct Stakes {
  Money prize;
  Money consolation;

  Money cost_of(Count games, Count wins) const {
    return prize * wins + consolation * (games - wins);
  }
  /// In main units.
  double mean_cost(double win_chance) const {
    return win_chance * prize.in_units() + (1 - win_chance) * consolation.in_units();
  }
};

/// The exact chance that prizes, consolations and `fixed_cost` come to more than the takings.
double chance_of_loss(Binomial wins, Stakes stakes, Money price, Money fixed_cost = {});

}  // namespace lastcup
