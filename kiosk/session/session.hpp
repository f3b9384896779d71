// The one way through the kiosk: event, booth, commit, then screen and devices. The desk sends
// events here, and screens see only the books that are on disk.
#pragma once

#include <future>

#include "base/folder.hpp"
#include "booth/booth.hpp"
#include "devices/coin_keys.hpp"
#include "ledger/reader.hpp"
#include "office/mending.hpp"
#include "session/effects.hpp"
#include "session/keeper.hpp"
#include "settings/edit.hpp"
#include "ui/texts.hpp"

namespace lastcup {

struct Moment {
  Millis steady{};
  Stamp wall;
};

/// The true chances of winning a rung and all below it, as players are told them.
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
  /// By rung.
  const std::vector<PostedOdds>& odds() const { return odds_.get(); }
  const Draw& draw() const { return draw_; }
  Millis time_left() const { return booth_.time_left(); }
  LocalTime now() const { return booth_.corrected(now_.wall).local(); }
  /// booth.toml as it now stands, which `price --apply` may have changed. The devices stay the
  /// ones that are running.
  Settings saved_settings(const std::vector<Edit>& edits = {}) const;
  /// Why the booth is out of order, if it is.
  std::optional<std::string> fault() const;
  /// Whether something has happened that may not be shown yet.
  bool committing() const { return books_.entries != booth_.books().entries; }

  /// Whether a game is the latest, and the screen shows all that has happened in it.
  bool is_on_show(GameNumber game) const;
  /// For what the books in memory do not hold: past games and totals.
  LedgerReader ledger() const { return LedgerReader(folder_.ledger()); }
  /// How the backup at the last close of shift is going, or went.
  std::string backup_status() const { return keeper_.shift_backup(); }
  std::optional<std::string> backup_fault() const { return keeper_.backup_fault(); }
  Upkeep upkeep() const;

  std::vector<DeviceStatus> device_statuses() const;
  void feel(const SwitchEdge& edge);
  void see(InputDevices devices) { coin_keys_.see(std::move(devices)); }
  /// No coin is welcome while nobody could see the game.
  void see_monitor(bool is_on) { has_monitor_ = is_on; }

  Verdict send(const Event& event);
  Verdict start_game();
  Verdict go_on();
  /// Saves the changed values to booth.toml, logs them, and takes up the whole file.
  Verdict change_settings(const Settings& before, const Settings& after);
  Verdict run_errand(const DeviceErrand& errand);

  /// Sets the clock, hears from the devices, and returns the entries that have reached the disk
  /// since the last call. Vouchers are printed in `language`.
  std::vector<Entry> catch_up(Moment now, const Texts& language);
  void wait_for_disk() const { recorder_.wait(); }

 private:
  void recall_the_game_of(const Event& event);

  BoothFolder folder_;
  FolderLock lock_;
  OpenedBooks opened_;
  Books books_;
  Booth booth_;
  std::shared_future<std::vector<PostedOdds>> odds_;
  Draw draw_;
  Moment now_;
  bool has_started_ = false;
  bool has_monitor_ = true;
  std::optional<std::string> disk_fault_;

  CoinKeys coin_keys_;
  Count repairs_told_ = -1;
  Recorder recorder_;
  Keeper keeper_{folder_, recorder_};
  Effects effects_;
};

}  // namespace lastcup
