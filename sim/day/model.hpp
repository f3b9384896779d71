// A fair day at one screen. Visitors arrive at random, pay if the price suits them, queue, give
// up, play real games against the house, and come back for more. docs/pricing.md has the model.
#pragma once

#include "day/days.hpp"
#include "day/playbook.hpp"
#include "settings/settings.hpp"

namespace lastcup {

struct Scenario {
  Settings settings;
  std::optional<Count> stock;

  /// The same visitors, if all of them knew the trick.
  Scenario all_experts() const;
  /// As many days as hold about this many visitors.
  Count days_for(Count visitors) const;
};

/// `playbook` must be that of the scenario's rules.
Days simulate_days(const Scenario& scenario, const Playbook& playbook, Count days, const Run& run,
                   Progress* progress = nullptr);

/// The share of a kind of visitor that pays the ticket price.
double share_who_pay(const VisitorKind& kind, const Settings& settings);
/// What half of them would pay: the kind's `pays`, the fair's, or a guess from the prize and coin.
Money middling_offer(const VisitorKind& kind, const Settings& settings);

}  // namespace lastcup
