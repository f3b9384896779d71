#pragma once

#include <chrono>
#include <string>

namespace lastcup {

using Millis = std::chrono::milliseconds;
using LocalTime = std::chrono::local_seconds;
using LocalHour = std::chrono::local_time<std::chrono::hours>;
using LocalDay = std::chrono::local_days;

/// What the wall clock said. It may be wrong, so nothing is ever ordered by it.
struct Stamp {
  std::chrono::sys_seconds utc{};
  std::chrono::seconds utc_offset{};

  static Stamp now();
  LocalTime local() const { return LocalTime(utc.time_since_epoch() + utc_offset); }
  bool operator==(const Stamp&) const = default;
};

/// False for the readings of a clock that lost power and started again from its maker's epoch.
bool clock_was_set(LocalTime time);

inline constexpr std::string_view kLongDate = "%A %d %B %Y, %H:%M";

/// `pattern` is strftime's.
std::string format_time(LocalTime time, std::string_view pattern = "%Y-%m-%d %H:%M");

/// Reads 2027-06-19.
LocalDay parse_day(const std::string& text);

}  // namespace lastcup
