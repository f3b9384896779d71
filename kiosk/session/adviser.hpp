// The simulator's answers, for the screens. They are the ones that its commands give.
#pragma once

#include "pricing/proposal.hpp"
#include "session/background.hpp"

namespace lastcup {

class Adviser {
 public:
  Adviser();

  const Pending<Proposal>& proposal(const Wish& wish) { return proposals_.ask(wish); }
  const Pending<Money>& safe_price(const Scenario& scenario) {
    return safe_prices_.ask(scenario.at_price({}));
  }
  /// Of the scenario's own price, which may be above the safe one and yet not be safe.
  const Pending<bool>& is_safe(const Scenario& scenario) { return verdicts_.ask(scenario); }

 private:
  Background<Wish, Proposal> proposals_;
  Background<Scenario, Money> safe_prices_;
  Background<Scenario, bool> verdicts_;
};

}  // namespace lastcup
