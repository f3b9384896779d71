// A deal, lifelines and a price for a booth that is being set up.
#pragma once

#include "pricing/forecast.hpp"

namespace lastcup {

enum class Audience { Everyone, Young };

struct Wish {
  Scenario scenario;
  Audience audience = Audience::Everyone;
  /// The organiser's own price, which stands if it is safe.
  std::optional<Money> price;

  bool operator==(const Wish&) const = default;
};

struct Proposal {
  Settings settings;
  Forecast day;
  Money safe;
  /// On more than 1 day in 20.
  bool sells_out = false;
};

/// The audience's deal, with the most lifelines, up to three, that the box of prizes lasts with.
/// A ladder of several rungs is the organiser's own, and is only priced. Throws BadInput if a
/// bundle is unsafe.
Proposal propose(const Wish& wish, const Playbook& playbook, const Run& run);

}  // namespace lastcup
