#include "devices/switches.hpp"

#include <utility>

namespace lastcup {

std::array<SwitchEdge, 2> SimulatedSwitch::pulse() {
  constexpr Millis kLength{20};
  clock += 2 * kLength;
  return {SwitchEdge{key, true, clock - kLength}, SwitchEdge{key, false, clock}};
}

bool Debouncer::Pulse::goes_on_at(Millis time) const {
  if (time < last_edge) return false;  // The display's clock starts again every 49 days.
  return closed || time - last_edge < kShortestGap ||
         (counted && bounced && time - began < kSettlingTime);
}

bool Debouncer::completes_pulse(const SwitchEdge& edge) {
  const auto known = pulses_.find(edge.key);
  const bool was_closed = known != pulses_.end() && known->second.closed;
  if (!was_closed && !edge.closed) return false;
  const bool goes_on = known != pulses_.end() && known->second.goes_on_at(edge.at);
  Pulse& pulse = pulses_[edge.key];
  if (!goes_on)
    pulse = {.began = edge.at};
  else if (!was_closed)
    pulse.bounced = true;
  pulse.last_edge = edge.at;
  pulse.closed = edge.closed;
  return edge.at - pulse.began >= kShortestPulse && !std::exchange(pulse.counted, true);
}

}  // namespace lastcup
