// What each key means to the kiosk. It brings in Xlib's macros, so only the X11 files include it.
#pragma once

#include <X11/Xlib.h>

#include <optional>

#include "ui/input.hpp"

namespace lastcup {

/// The digit of the key, if it is one that a coin switch can be wired to.
std::optional<int> coin_key(unsigned keycode);

Keystroke key_press(XKeyEvent& event);

}  // namespace lastcup
