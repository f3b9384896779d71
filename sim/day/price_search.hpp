#pragma once

#include "day/model.hpp"

namespace lastcup {

/// What the operator asks of a price, beyond that it is safe.
struct PriceWishes {
  /// The share of the price to keep even against a perfect player.
  std::optional<double> margin;
  /// The highest chance of a losing day, fixed costs included, with the crowd or with experts.
  std::optional<double> risk;
};

struct PricePoint {
  Money price;
  double mean_profit = 0;
  double mean_games = 0;
  double chance_of_loss = 0;
  double chance_of_selling_out = 0;
  bool within_risk = true;
};

struct PriceCurve {
  /// In rising order, from the lowest price that is allowed.
  std::vector<PricePoint> points;

  /// The most profitable, of those within the risk if there are any.
  const PricePoint& best() const;
};

/// The least multiple of the coin that is safe and keeps the margin.
Money lowest_price(const Settings& settings, const PriceWishes& wishes);

/// Simulates `days` days at each of a spread of prices, then closes in on the best.
PriceCurve search_prices(Scenario scenario, const Playbook& playbook, const PriceWishes& wishes,
                         Count days, const Run& run);

/// The most that a prize may cost for the ticket price to be safe. Nothing if even a free one is
/// too dear, or if no prize can be won.
std::optional<Money> dearest_prize(Settings settings);

}  // namespace lastcup
