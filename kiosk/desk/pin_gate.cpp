#include "desk/pin_gate.hpp"

#include <utility>

namespace lastcup {

PinGate::PinGate(BoothFolder folder, bool last_was_wrong)
    : folder_(std::move(folder)), debt_(last_was_wrong ? kTryPeriod * kFreeTries : Millis()) {}

void PinGate::withdraw() {
  waiting_.reset();
  is_wanted_ = false;
}

std::optional<PinFinding> PinGate::poll(Millis elapsed) {
  debt_ = std::max(debt_ - elapsed, Millis());
  if (checking_.valid()) {
    if (checking_.wait_for(Millis()) != std::future_status::ready) return std::nullopt;
    const PinFinding finding = checking_.get();
    if (finding.role != Role::Player) debt_ = std::max(debt_ - kTryPeriod, Millis());
    return is_wanted_ ? std::optional(finding) : std::nullopt;
  }
  if (waiting_ && wait() == Millis()) {
    debt_ += kTryPeriod;
    is_wanted_ = true;
    checking_ = std::async(std::launch::async, try_pin, folder_, *std::exchange(waiting_, {}));
  }
  return std::nullopt;
}

}  // namespace lastcup
