// The booth's own correction to the computer's clock, which needs no administrator and no network.
#include "booth/booth.hpp"

namespace lastcup {

Stamp Booth::corrected(Stamp reading) const {
  return {reading.utc + books_.clock_correction, reading.utc_offset};
}

Verdict Booth::on(const CorrectClock& correction) {
  const std::chrono::seconds by = correction.now - stamp_.local();
  stamp_.utc += by;
  // A shift from before this start may have been dated while the clock was still right.
  const Shift& shift = books_.shift;
  const bool misdated =
      shift.is_open() && (shift.number > shift_at_start_ || shift.opened > correction.now);
  record(ClockCorrected{
      by, misdated ? std::optional(std::min(shift.opened + by, correction.now)) : std::nullopt});
  return {};
}

/// Somebody who sets the computer's own clock must not have it corrected twice.
void Booth::notice_a_mended_clock(Stamp reading) {
  const LocalTime expected = std::max(books_.time, stamp_.local());
  stamp_ = corrected(reading);
  if (abs(reading.local() - expected) * 2 >= abs(books_.clock_correction)) return;
  stamp_ = reading;
  record(ClockCorrected{-books_.clock_correction});
}

}  // namespace lastcup
