// The ledger's SQLite file: its schema, and how it is created and opened. Private to core/ledger.
#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include "base/files.hpp"
#include "books/books.hpp"
#include "ledger/damage.hpp"
#include "ledger/seal.hpp"

namespace lastcup {

inline constexpr int kLedgerFormat = 2;
inline constexpr std::size_t kPageBytes = 4096;
inline constexpr int kBusyTimeoutMs = 2000;

enum class Access { Read, Write };

/// False only where there has never been a ledger. Throws Damage if there are traces of one.
bool ledger_exists(const Path& file);

/// Writes a new, empty ledger. The file appears whole or not at all.
void create_ledger(const Path& file);
/// The same, but `fill` inserts the entries and derives the other tables.
void create_ledger(const Path& file, const std::function<void(SQLite::Database&)>& fill);

/// Throws Failure, leaving the file as it is, if it is damaged or from a newer version.
SQLite::Database open_ledger(const Path& file, Access access);

/// Whether it is of an older format, which can be read but must be upgraded to be added to.
bool is_outdated(const SQLite::Database& database);

/// A ledger with no entries, in memory.
SQLite::Database empty_ledger();

/// An entry is not as it was written.
class Unsound : public Failure {
 public:
  using Failure::Failure;
};

/// Call it in a handler. Throws the error again as a Failure that names its cause in an operator's
/// words.
[[noreturn]] void explain_error(const Path& file);

template <class Work>
auto explained(const Path& file, Work work) {
  try {
    return work();
  } catch (...) {
    explain_error(file);
  }
}

/// The checkpoint, and the seal of the last entry that it includes.
struct Head {
  Books books;
  Seal seal{};
};

/// Throws Failure if the checkpoint and the last entry disagree.
Head read_head(const SQLite::Database& database, const Path& file);

Seal read_identity(const SQLite::Database& database);

/// Streams the entries from `first` on, for as long as `each` returns true.
void for_each_row(const SQLite::Database& database, Count first,
                  const std::function<bool(const StoredEntry&, const Seal&)>& each);

inline Stamp stamp_of(Count utc_s, Count offset_s) {
  return {std::chrono::sys_seconds(std::chrono::seconds(utc_s)), std::chrono::seconds(offset_s)};
}

std::string_view text_in(const SQLite::Statement& row, int index);
Seal seal_in(const SQLite::Column& column);

/// The game that the `game` column files an entry under. Only a deal, a vend, a claim and a void
/// have one, and a unique index lets each happen once.
std::optional<GameNumber> filed_game(const Entry& entry);

}  // namespace lastcup
