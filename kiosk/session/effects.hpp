// Everything that the booth does to the world through a device.
#pragma once

#include "devices/devices.hpp"
#include "ledger/reader.hpp"
#include "settings/settings.hpp"
#include "ui/texts.hpp"

namespace lastcup {

/// What the operator can ask of a device, which changes nothing in the books.
struct DeviceErrand {
  enum class Kind { TestPage, ShiftReport, Voucher, Pulse };

  Kind kind = Kind::TestPage;
  GameNumber game = 0;  // of a voucher
  int relay = 0;        // to pulse
};

class Effects {
 public:
  /// `settings` must outlive it.
  Effects(Path ledger, const Settings& settings)
      : ledger_(std::move(ledger)), settings_(settings), devices_(settings.devices) {}

  /// What follows from an entry once it is on disk. A restart replays none of it.
  void follow(const Entry& entry, const Books& books);
  void run(const DeviceErrand& errand);
  void welcome_coins(bool yes) { devices_.accept_coins(yes); }
  /// The language of the vouchers.
  void speak(const Texts& language) { language_ = &language; }

  /// What the devices have to tell the booth.
  std::vector<Event> take_events();
  const Devices& devices() const { return devices_; }

 private:
  void print_shift_report();

  Path ledger_;
  const Settings& settings_;
  const Texts* language_ = &Texts::in(settings_.kiosk.language);
  Devices devices_;
};

}  // namespace lastcup
