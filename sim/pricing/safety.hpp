// Whether a price survives a day of players who know the trick, as this booth would really run it.
#pragma once

#include "day/model.hpp"

namespace lastcup {

/// The highest chance of losing money on a day of experts that a safe price allows.
inline constexpr double kSafeRisk = 0.05;

/// Whether the chance of a losing day is within `risk`. It simulates days until that is beyond
/// doubt, and says no to what stays too close to call.
bool loses_at_most(double risk, const Scenario& scenario, const Playbook& playbook, const Run& run);

/// Whether experts' prizes cost more than their tickets on at most 1 day in 20, at the cheapest
/// rate, which must not be below the floor.
bool is_safe(const Scenario& scenario, const Playbook& playbook, const Run& run);

/// The least safe multiple of the smallest coin for one game, bundles aside. A higher price need
/// not be safe.
Money safe_price(const Scenario& scenario, const Playbook& playbook, const Run& run);

struct UnsafeBundle {
  Bundle bundle;
  bool is_below_the_floor = false;
  /// The least multiple of the smallest coin at which it is safe.
  Money least;

  /// What is wrong, and what would do.
  std::string sentence(const Currency& currency) const;
};

/// Those that are not safe even when one game costs `safe`, the safe price. No other safe price
/// draws so large a crowd to even out the luck.
std::vector<UnsafeBundle> unsafe_bundles(const Scenario& scenario, Money safe,
                                         const Playbook& playbook, const Run& run);

/// The most that the top prize may cost for the booth to be safe, to within a hundredth. Nothing
/// if even a free one is too dear, or if no cost makes it unsafe.
std::optional<Money> dearest_prize(Scenario scenario, const Playbook& playbook, const Run& run);

}  // namespace lastcup
