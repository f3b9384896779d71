// The drivers on their threads, without a booth.
#pragma once

#include "devices/devices.hpp"
#include "support/booths.hpp"
#include "support/emulators.hpp"
#include "support/process.hpp"

namespace lastcup {

inline DeviceStatus status_of(const Devices& devices) { return devices.statuses().back(); }

inline bool comes_to_work(const Devices& devices) {
  return eventually([&] { return status_of(devices).works(); });
}

inline testing::AssertionResult comes_to_fault(const Devices& devices, std::string_view words) {
  if (eventually(
          [&] { return status_of(devices).fault.value_or("").find(words) != std::string::npos; }))
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << status_of(devices).fault.value_or("It has no fault.");
}

}  // namespace lastcup
