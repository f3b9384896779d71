// Damage to a ledger.
#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <fstream>

#include "base/files.hpp"

namespace lastcup {

inline void zero_page(const Path& ledger, std::size_t page) {
  std::fstream(ledger, std::ios::in | std::ios::out | std::ios::binary)
          .seekp(static_cast<std::streamoff>(page * 4096))
      << std::string(4096, '\0');
}

inline void meddle(const Path& ledger, const std::string& sql) {
  SQLite::Database(ledger.string(), SQLite::OPEN_READWRITE)
      .exec("DROP TRIGGER IF EXISTS never_changed; DROP TRIGGER IF EXISTS never_deleted; " + sql);
}

}  // namespace lastcup
