// Relays latch, and an acceptor stays open. No handler runs in a process that is killed, and none
// can be trusted in one that has crashed, so another process puts the devices to rest.
#pragma once

#include <sys/types.h>

#include "devices/port.hpp"

namespace lastcup {

/// Commands that leave a device safe, whatever it was doing. They go at 9600 baud, unanswered.
struct Farewell {
  Path port;
  std::vector<Bytes> commands;
};

/// Returns whether all of it was sent.
bool send_farewell(const Farewell& farewell);

/// A small process that sends the farewells when this object or its process ends, however it ends.
class DeviceGuard {
 public:
  explicit DeviceGuard(const std::vector<Farewell>& farewells);
  DeviceGuard(const DeviceGuard&) = delete;
  DeviceGuard& operator=(const DeviceGuard&) = delete;
  /// Waits until they are sent.
  ~DeviceGuard();

 private:
  pid_t process_ = 0;
  int lifeline_ = -1;  // one end of a pipe, which the system closes when this process dies
};

}  // namespace lastcup
