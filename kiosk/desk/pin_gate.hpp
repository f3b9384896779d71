// Checks PINs, no faster than one in nine seconds after the first three. So nobody ever waits ten
// seconds, and a day of guessing tries 9,603 of a million six-digit PINs.
#pragma once

#include <future>

#include "office/pins.hpp"

namespace lastcup {

class PinGate {
 public:
  static constexpr Millis kTryPeriod{9000};
  static constexpr int kFreeTries = 3;

  /// After a wrong PIN, a restart brings no free tries.
  PinGate(BoothFolder folder, bool last_was_wrong);

  /// It waits its turn, in place of any that was waiting.
  void offer(std::string pin) { waiting_ = std::move(pin); }
  void withdraw();
  /// The finding on a PIN that was offered, once.
  std::optional<PinFinding> poll(Millis elapsed);

  bool is_checking() const { return checking_.valid(); }
  bool is_busy() const { return waiting_ || is_checking(); }
  /// Until the next PIN is looked at.
  Millis wait() const { return std::max(debt_ - kTryPeriod * (kFreeTries - 1), Millis()); }

 private:
  BoothFolder folder_;
  Millis debt_;  // each try adds a period, and time pays it off
  std::optional<std::string> waiting_;
  std::future<PinFinding> checking_;
  bool is_wanted_ = false;
};

}  // namespace lastcup
