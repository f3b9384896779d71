#pragma once

#include <optional>

#include "base/folder.hpp"
#include "base/job.hpp"

namespace lastcup {

/// Copies the ledger, also beside a running kiosk, and reads the copy back. `place` is a new file
/// or an existing folder. Returns the copy's path.
Path back_up(const BoothFolder& folder, const Path& place, const Job& job = {});

/// The backup at the close of a shift. Each holds all that the earlier ones do, so only the last
/// few are kept.
Path back_up_shift(const BoothFolder& folder);

/// Checks a backup and makes it the ledger. Returns the folder in which what it replaced is kept,
/// if there was anything.
std::optional<Path> restore(const BoothFolder& folder, const Path& backup, const Job& job = {});

}  // namespace lastcup
