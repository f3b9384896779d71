#pragma once

#include "base/names.hpp"

namespace lastcup {

enum class ScreenId {
  Choice,
  NumberPad,
  Keyboard,
  Attract,
  Climb,
  Lab,
  Lesson,
  Loss,
  OutOfOrder,
  Play,
  Review,
  Rules,
  Win,
  Console,
  Counter,
  Dashboard,
  Button,
  Rung,
  Date,
  Devices,
  NewPin,
  PinPad,
  Prizes,
  Replay,
  SelfTest,
  Settings,
  Setup,
  Shift,
  Pricing,
};
/// These name the files of the demo's screenshots.
constexpr auto names_of(ScreenId) {
  return std::to_array<std::string_view>({
      "choice",    "number-pad", "keyboard",     "attract",   "climb",   "lab",
      "lesson",    "loss",       "out-of-order", "play",      "review",  "rules",
      "win",       "console",    "counter",      "dashboard", "button",  "rung",
      "date",      "devices",    "new-pin",      "pin-pad",   "prizes",  "replay",
      "self-test", "settings",   "setup",        "shift",     "pricing",
  });
}

}  // namespace lastcup
