// Coin switches and pulse acceptors, wired to a keyboard encoder.
#pragma once

#include "devices/driver.hpp"
#include "devices/switches.hpp"
#include "settings/settings.hpp"

namespace lastcup {

/// The key of a digit from 1 to 9 in the top row.
inline PhysicalKey top_row_key(int digit, std::string device = "") {
  return {std::move(device), PhysicalKey::kCodeOfOne + digit - 1};
}

/// The digits of the top row that are coins on any keyboard, because no device is named.
std::vector<int> digits_taken_for_coins(const Settings& settings);

/// `typing` is whether the screen asks for text, when a typist may need the key with Shift.
bool is_coin_switch(const PressedKey& pressed, const Settings& settings, bool typing);

/// The names of the input devices that are plugged in.
struct InputDevices {
  std::vector<std::string> names;
};

class CoinKeys {
 public:
  /// No coin holds a switch for this long.
  static constexpr Millis kStuckAfter{2000};

  /// The money that this brings in: one coin for each pulse, however long.
  std::optional<Money> feel(const SwitchEdge& edge, const Settings& settings, Millis now);
  void see(InputDevices devices) { present_ = std::move(devices); }

  /// Nothing if the booth has no use for coin keys.
  std::optional<DeviceStatus> status(const Settings& settings, Millis now) const;

 private:
  Debouncer debouncer_;
  std::map<PhysicalKey, Millis> closed_since_;
  std::optional<InputDevices> present_;
};

}  // namespace lastcup
