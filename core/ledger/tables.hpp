// Writing a ledger's tables. All but `entries` are derived from it. Private to core/ledger.
#pragma once

#include <map>

#include "ledger/database.hpp"
#include "ledger/reader.hpp"

namespace lastcup {

class EntryTable {
 public:
  explicit EntryTable(SQLite::Database& database);
  void insert(const StoredEntry& stored, const Seal& seal, const Entry& entry);

 private:
  SQLite::Statement insert_;
};

/// Keeps `checkpoint`, `totals`, `shifts` and `owed` in step with entries. Use it in a transaction.
class DerivedTables {
 public:
  explicit DerivedTables(SQLite::Database& database);

  void post(Books& books, const Entry& entry, Stamp stamp);
  void save(const Head& head);

 private:
  void track_owed(const Entry& entry, const Books& books);
  void save_totals();

  std::map<Bucket, Totals> changes_;
  SQLite::Statement add_;
  SQLite::Statement owe_;
  SQLite::Statement stop_owing_;
  SQLite::Statement save_shift_;
  SQLite::Statement save_head_;
};

/// A reader's tables are in memory, and hide the stored ones from it alone.
enum class Schema { Stored, Readers };

/// Lays the derived tables out afresh in today's format, and fills them from the entries, whose
/// chain of seals begins at `identity`. If it throws, nothing has changed.
Head rebuild_derived(SQLite::Database& database, Schema schema, const Seal& identity,
                     const Job& job = {}, const Witness& witness = {});

/// Throws Unsound unless this is the entry that was sealed after `head`.
void require_next(const Head& head, const StoredEntry& stored, const Seal& seal);

}  // namespace lastcup
