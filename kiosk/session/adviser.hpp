// The simulator's answers, for the screens. They are the ones that its commands give.
#pragma once

#include "plan/planner.hpp"
#include "pricing/glimpse.hpp"
#include "session/background.hpp"

namespace lastcup {

class Adviser {
 public:
  Adviser();

  const Pending<Plans>& plans(const PlanWishes& wishes) { return plans_.ask(wishes); }
  const Pending<Money>& safe_price(const Scenario& scenario) {
    return safe_prices_.ask(scenario.at_price({}));
  }
  /// Of the scenario's own price, which may be above the safe one and yet not be safe.
  const Pending<bool>& is_safe(const Scenario& scenario) { return verdicts_.ask(scenario); }

  const Pending<Days>& glimpse(const Scenario& scenario) { return glimpses_.ask(scenario); }
  const Pending<std::vector<SweptPrice>>& sweep(const Scenario& scenario) {
    return sweeps_.ask(scenario);
  }
  const Pending<Forecast>& forecast(const Scenario& scenario) { return forecasts_.ask(scenario); }

 private:
  Background<PlanWishes, Plans> plans_;
  Background<Scenario, Money> safe_prices_;
  Background<Scenario, bool> verdicts_;
  Background<Scenario, Days> glimpses_;
  Background<Scenario, std::vector<SweptPrice>> sweeps_;
  Background<Scenario, Forecast> forecasts_;
};

}  // namespace lastcup
