#include "settings/settings.hpp"

#include <algorithm>
#include <cmath>

namespace lastcup {

Count FairSettings::visitors() const {
  return std::max<Count>(1, std::llround(hours * visitors_per_hour));
}

bool Settings::is_unattended() const {
  return !money.has_attendant() && (kiosk.unattended || devices.relay.drops_prizes());
}

std::optional<Item> Settings::consolation_on_offer() const {
  if (consolation.name.empty() || (is_unattended() && devices.relay.consolation == 0))
    return std::nullopt;
  return consolation;
}

Crowd default_crowd() {
  return {{.name = "casual", .share = 0.85, .player = {.sight = 6, .slip = 0.05}},
          {.name = "thinker",
           .share = 0.13,
           .player = {.sight = 12, .slip = 0.05},
           .again_after_loss = 0.3,
           .move_s = 4},
          {.name = "expert",
           .share = 0.02,
           .player = {.slip = 0.02},
           .again_after_win = 0.7,
           .again_after_loss = 0.5}};
}

}  // namespace lastcup
