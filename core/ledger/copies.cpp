#include "ledger/copies.hpp"

#include <algorithm>

#include "ledger/codec.hpp"
#include "ledger/tables.hpp"

namespace lastcup {

void write_copy(const LedgerReader& ledger, const Path& copy, const Job& job) {
  ledger.copy_to(copy, job);
  explained(ledger.file(), [&] {
    const Findings findings = LedgerReader(copy).examine(job);
    if (!findings.damage.empty()) throw Unsound("{}", findings.damage.front());
    if (findings.stale.empty()) return;
    SQLite::Database database(copy.string(), SQLite::OPEN_READWRITE);
    rebuild_derived(database, Schema::Stored, ledger.seal_at(0), job);
  });
  if (!covers(LedgerReader(copy), ledger))
    throw Failure("The copy of {} differs from it, so it was not kept.", ledger.file().string());
}

void extend_copy(const LedgerReader& ledger, const Path& copy) {
  explained(copy, [&] {
    SQLite::Database database(copy.string(), SQLite::OPEN_READWRITE, kBusyTimeoutMs);
    SQLite::Transaction transaction(database);
    Head head = is_outdated(database)
                    ? rebuild_derived(database, Schema::Stored, read_identity(database))
                    : read_head(database, copy);
    if (ledger.seal_at(head.books.entries) != head.seal)
      throw Damage(ledger.file(), "no longer holds what its running backup does");
    if (head.books.entries == ledger.books().entries) return transaction.commit();
    EntryTable entries(database);
    DerivedTables derived(database);
    ledger.for_each_stored(
        [&](const StoredEntry& stored, const Seal& seal) {
          require_next(head, stored, seal);
          const Entry entry = decode_entry(stored.kind, stored.data);
          entries.insert(stored, seal, entry);
          derived.post(head.books, entry, stored.stamp);
          head.seal = seal;
          return true;
        },
        head.books.entries + 1);
    derived.save(head);
    transaction.commit();
  });
}

std::optional<Count> shared_entries(const LedgerReader& one, const LedgerReader& other) {
  const auto agree = [&](Count sequence) {
    return one.seal_at(sequence) == other.seal_at(sequence);
  };
  Count high = std::min(one.books().entries, other.books().entries);
  if (agree(high)) return high;
  if (!agree(0)) return std::nullopt;
  Count low = 0;
  while (high - low > 1) {
    const Count middle = low + (high - low) / 2;
    (agree(middle) ? low : high) = middle;
  }
  return low;
}

}  // namespace lastcup
