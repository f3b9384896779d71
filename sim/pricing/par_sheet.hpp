// The figures that casino mathematicians give for a game, from exact binomials.
#pragma once

#include "money/pricing.hpp"

namespace lastcup {

inline constexpr double kParConfidence = 0.95;

/// For independent games, each won with the same chance.
struct ParSheet {
  double hit_rate = 0;
  Stakes stakes;
  Money price;

  /// Prize cost as a share of the price.
  double payout() const { return stakes.mean_cost(hit_rate) / price.in_units(); }
  double profit_a_game() const { return price.in_units() - stakes.mean_cost(hit_rate); }
  double deviation_a_game() const;

  /// Where the payout lies after so many games, with kParConfidence.
  Interval payout_band(Count games) const;

  /// From how many games on the house is strictly ahead, with kParConfidence.
  /// Nothing if it has no edge. Past 20,000 games it comes from the normal approximation.
  std::optional<Count> games_until_ahead() const;
};

}  // namespace lastcup
