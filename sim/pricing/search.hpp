// The search for the price that makes the most.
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
  enum class Flaw { None, Unsafe, TooRisky };

  Money price;
  Days days;
  /// Looked for only in a price that would otherwise be the best.
  std::optional<Flaw> flaw;
};

struct PriceCurve {
  Money safe;
  /// In rising order, from the lowest price that is allowed.
  std::vector<PricePoint> points;
  std::size_t best_index = 0;
  /// The search stopped while a higher price might still have made more.
  bool hit_its_limit = false;

  /// The most profitable that has no flaw. If all are too risky, the most profitable of those.
  const PricePoint& best() const { return points.at(best_index); }
};

/// Prices are multiples of the smallest coin, and each that could be the best is tested for safety.
/// A booth that allows a price below the floor has waived that test. `safe` is its safe price.
/// Throws BadInput if a bundle is unsafe, which no price for one game can mend.
PriceCurve search_prices(const Scenario& scenario, Money safe, const PriceWishes& wishes,
                         const Playbook& playbook, const Run& run);

}  // namespace lastcup
