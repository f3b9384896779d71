// The booth's serial devices, as one thing whose calls never block.
#pragma once

#include "devices/cctalk.hpp"
#include "devices/guard.hpp"
#include "devices/printer.hpp"
#include "devices/relay.hpp"

namespace lastcup {

/// What is asked of a device that is not fitted is dropped.
class Devices {
 public:
  explicit Devices(const DeviceSettings& settings);

  void accept_coins(bool yes);
  void print(Receipt receipt);
  void pulse(int relay, std::optional<GameNumber> game = {});

  std::vector<Event> take_events() { return events_.take_all(); }
  std::vector<DeviceStatus> statuses() const;
  std::optional<DeviceStatus> relay_status() const;

 private:
  DeviceGuard guard_;  // first, so that it has the last word
  Mailbox<Event> events_;
  CoinAcceptor acceptor_;
  Printer printer_;
  RelayBoard relays_;
  std::optional<DeviceThread> acceptor_thread_;
  std::optional<DeviceThread> printer_thread_;
  std::optional<DeviceThread> relay_thread_;
};

/// Opens every relay and inhibits the acceptor, for a booth that is not running. Throws Failure.
void release_devices(const DeviceSettings& settings);

}  // namespace lastcup
