#pragma once

#include <variant>

#include "devices/coin_keys.hpp"
#include "ui/geometry.hpp"

namespace lastcup {

/// A finger, or the mouse, in canvas units.
struct Touch {
  enum class Phase { Down, Move, Up };

  Phase phase = Phase::Down;
  int finger = 0;
  Vec at;
};

enum class Key {
  Other,
  Coin,
  Start,
  Left,
  Right,
  Up,
  Down,
  Confirm,
  Enter,
  Erase,
  Point,
  Escape,
  Staff
};

struct Keystroke {
  Key key = Key::Other;
  char digit = 0;          // '0' to '9', if the key has one
  char32_t character = 0;  // what it types, with Shift as it is, if anything
};

using Input = std::variant<Touch, Keystroke, CoinSwitch, InputDevices>;

}  // namespace lastcup
