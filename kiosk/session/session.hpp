// The one way through the kiosk: event, booth, commit, then screen and devices. Screens send events
// here, and see only the books that are on disk.
#pragma once

#include <future>

#include "base/folder.hpp"
#include "booth/booth.hpp"
#include "devices/coin_keys.hpp"
#include "devices/devices.hpp"
#include "ledger/reader.hpp"
#include "session/adviser.hpp"
#include "session/recorder.hpp"
#include "ui/texts.hpp"

namespace lastcup {

struct Moment {
  Millis steady{};
  Stamp wall;
};

/// The true chances under the settings, as players are told them.
struct PostedOdds {
  double perfect = 0;
  double beginner = 0;
};

class Session {
 public:
  /// Throws if the settings are unsafe, the ledger is damaged, or another kiosk has the folder.
  Session(BoothFolder folder, Settings settings, Draw draw);

  const BoothFolder& folder() const { return folder_; }
  const Books& books() const { return books_; }
  const Settings& settings() const { return booth_.settings(); }
  const PostedOdds& odds() const { return odds_.get(); }
  const Draw& draw() const { return draw_; }
  Millis time_left() const { return booth_.time_left(); }
  /// Why the booth is out of order, if it is.
  std::optional<std::string> fault() const;
  /// Whether something has happened that may not be shown yet.
  bool committing() const { return books_.entries != booth_.books().entries; }

  /// For what the books in memory do not hold: past games and totals.
  LedgerReader ledger() const { return LedgerReader(folder_.ledger()); }
  /// How the backup at the last close of shift is going, or went.
  std::string backup_status() const;

  Adviser& adviser() { return adviser_; }
  Devices& devices() { return devices_; }
  std::vector<DeviceStatus> device_statuses() const;
  void feel(const CoinSwitch& coin_switch);
  void see(InputDevices devices) { coin_keys_.see(std::move(devices)); }

  /// Returns why nothing was done, if so.
  std::optional<std::string> send(const Event& event);
  void start_game();
  /// Saves the changed values to booth.toml, and logs them.
  std::optional<std::string> change_settings(const Settings& settings);

  /// Sets the clock, hears from the devices, and returns the entries that have reached the disk
  /// since the last call. Vouchers are printed in `language`.
  std::vector<Entry> catch_up(Moment now, const Texts& language);
  void wait_for_disk() const { recorder_.wait(); }

 private:
  /// What follows from an entry once it is on disk. A restart replays none of it.
  void act_on(const Entry& entry, const Texts& language);

  BoothFolder folder_;
  FolderLock lock_;
  Books books_;
  Booth booth_;
  std::shared_future<PostedOdds> odds_;
  Draw draw_;
  Moment now_;
  std::optional<std::string> disk_fault_;
  Adviser adviser_;
  CoinKeys coin_keys_;
  std::shared_future<std::string> backup_;
  Recorder recorder_;
  Devices devices_;
};

}  // namespace lastcup
