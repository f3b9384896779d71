// The figures that casino mathematicians give for a game.
#pragma once

#include <optional>

#include "pricing/total_cost.hpp"

namespace lastcup {

inline constexpr double kParConfidence = 0.95;

/// For independent games, each with the same chances.
struct ParSheet {
  /// The consolation, and then the prizes.
  std::vector<Payout> payouts;
  /// What a game brings in, on average.
  Money price;

  /// The chance of any prize.
  double hit_rate() const;
  double mean_cost() const;
  /// Prize cost as a share of the price.
  double payout() const { return mean_cost() / price.in_units(); }
  double profit_a_game() const { return price.in_units() - mean_cost(); }
  double deviation_a_game() const;

  /// Where the payout lies after so many games, with kParConfidence.
  Interval payout_band(Count games) const;

  /// From how many games on the house is strictly ahead, with kParConfidence.
  /// Nothing if it has no edge. Past 20,000 games it comes from the normal approximation.
  std::optional<Count> games_until_ahead() const;
};

}  // namespace lastcup
