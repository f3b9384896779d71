#pragma once

#include "base/folder.hpp"
#include "base/job.hpp"

namespace lastcup {

/// Copies the ledger, also beside a running kiosk, and reads the copy back. `place` is a new file
/// or an existing folder. Returns the copy's path.
Path back_up(const BoothFolder& folder, const Path& place, const Job& job = {});

/// The backup at the close of a shift. Each holds all that the earlier ones do, so only the last
/// few are kept.
Path back_up_shift(const BoothFolder& folder);

/// The backup before a ledger's format is upgraded. Older versions of Last Cup can open it.
void back_up_before_upgrade(const BoothFolder& folder);

/// Brings the running backup up to date. Only the first time does it copy the whole ledger.
void back_up_running(const BoothFolder& folder, const Job& job = {});

/// Moves it into a folder of its own, so that the next is made afresh.
void set_running_backup_aside(const BoothFolder& folder);
/// Does that if it holds anything that the ledger does not.
void retire_running_backup(const BoothFolder& folder);

/// A name in `folder` that is not taken, whatever the clock says.
Path fresh_name(const Path& folder, std::string_view stem, std::string_view extension = "");

}  // namespace lastcup
