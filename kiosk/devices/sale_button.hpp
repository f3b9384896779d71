// The attendant's button: one key of one device, such as a USB button or a Bluetooth clicker.
#pragma once

#include <optional>

#include "devices/switches.hpp"

namespace lastcup {

class SaleButton {
 public:
  /// True once for each press. A clicker may press and release in the same instant, so unlike a
  /// coin's, its pulse has no least length.
  bool is_pressed_by(const SwitchEdge& edge) {
    const bool is_new =
        edge.closed && !closed_ && (!last_press_ || abs(edge.at - *last_press_) >= kBounceTime);
    closed_ = edge.closed;
    if (is_new) last_press_ = edge.at;
    return is_new;
  }

 private:
  static constexpr Millis kBounceTime{120};

  bool closed_ = false;
  std::optional<Millis> last_press_;
};

}  // namespace lastcup
