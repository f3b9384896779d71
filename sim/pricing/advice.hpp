// What to charge, and how that answer moves with the rules and the assumptions.
#pragma once

#include "pricing/forecast.hpp"
#include "pricing/search.hpp"

namespace lastcup {

struct PriceAdvice {
  PriceCurve curve;
  /// At the best price.
  Forecast day;
  /// Only a booth that allows a price below the floor is ever advised one that is not.
  bool is_safe = true;

  Money price() const { return day.scenario.price(); }
};

/// `safe` is the safe price.
PriceAdvice advise_price(const Scenario& scenario, Money safe, const PriceWishes& wishes,
                         const Playbook& playbook, const Run& run);

/// A booth like the one that was priced, at its own best price.
struct Alternative {
  Scenario scenario;
  Money safe;
  bool within_risk = true;
  Days days;
  /// Whether a bundle had to be made dearer to be safe there.
  bool has_dearer_bundles = false;
};

/// With other rules for the first rung.
struct OtherRules : Alternative {
  double casual_win_chance = 0;
};

/// The advised booth, if an assumption about its visitors is wrong in one way.
struct Doubt : Alternative {
  double expert_share = 0;   // who learn the trick
  double paying_factor = 1;  // on what they would pay
  /// If the advised price is charged all the same.
  Days unchanged;
};

/// How far off a guess at what visitors would pay is taken to be.
inline constexpr std::array kPayingFactors{0.5, 2.0};

struct Comparisons {
  std::vector<OtherRules> rules;
  std::vector<Doubt> doubts;
};

Comparisons compare(const PriceAdvice& advice, const PriceWishes& wishes, const Playbook& playbook,
                    const Run& run);

/// The kind of visitor that there are most of.
const VisitorKind& casual_of(const Crowd& crowd);

struct Lifelines {
  int count = 0;
  double casual_win_chance = 0;
};

/// The fewest lifelines with which casual visitors win the first rung that often, or else the most
/// that there can be.
Lifelines lifelines_for(double casual_wins, const Settings& settings, const Playbook& playbook);

}  // namespace lastcup
