// Ledgers that are one plain file, such as backups.
#pragma once

#include "ledger/reader.hpp"

namespace lastcup {

/// Writes a copy to a file that does not exist yet, checks every entry in it, and derives its
/// other tables afresh. Throws Damage.
void write_copy(const LedgerReader& ledger, const Path& copy, const Job& job = {});

/// Adds to a copy the entries that it lacks, all or none. Throws Damage unless they follow on.
void extend_copy(const LedgerReader& ledger, const Path& copy);

/// How many entries two ledgers share before they part. Nothing if they are not the same books.
std::optional<Count> shared_entries(const LedgerReader& one, const LedgerReader& other);

/// Whether `ledger` holds all that `copy` does.
inline bool covers(const LedgerReader& ledger, const LedgerReader& copy) {
  return shared_entries(ledger, copy) == copy.books().entries;
}

}  // namespace lastcup
