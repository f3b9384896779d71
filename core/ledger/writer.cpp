#include "ledger/writer.hpp"

#include <sqlite3.h>

#include "ledger/codec.hpp"
#include "ledger/tables.hpp"

namespace lastcup {
namespace {

SQLite::Database open_or_create(const Path& file) {
  if (!ledger_exists(file)) create_ledger(file);
  SQLite::Database database = open_ledger(file, Access::Write);
  if (is_outdated(database))
    throw Failure("The ledger {} is of an older format. Restart the booth to upgrade it.",
                  file.string());
  return database;
}

}  // namespace

void upgrade_ledger(const Path& file) {
  explained(file, [&] {
    SQLite::Database database = open_ledger(file, Access::Write);
    rebuild_derived(database, Schema::Stored, read_identity(database));
  });
}

struct LedgerWriter::Connection {
  explicit Connection(Path path) : file(std::move(path)) {}

  Path file;
  SQLite::Database database = open_or_create(file);
  Head head = read_head(database, file);
  Seal identity = read_identity(database);
  EntryTable entries{database};
  DerivedTables derived{database};
};

LedgerWriter::LedgerWriter(const Path& file)
    : connection_(explained(file, [&] { return std::make_unique<Connection>(file); })) {}

LedgerWriter::~LedgerWriter() = default;

const Books& LedgerWriter::books() const { return connection_->head.books; }
const Seal& LedgerWriter::seal() const { return connection_->head.seal; }
const Seal& LedgerWriter::identity() const { return connection_->identity; }

void LedgerWriter::append(std::span<const Entry> entries, Stamp stamp) {
  Connection& ledger = *connection_;
  explained(ledger.file, [&] {
    Head head = ledger.head;
    SQLite::Transaction transaction(ledger.database);
    for (const Entry& entry : entries) {
      const std::string data = encode(entry);
      const StoredEntry stored{head.books.entries + 1, stamp, kind_of(entry), data};
      head.seal = seal_of(head.seal, stored);
      ledger.entries.insert(stored, head.seal, entry);
      ledger.derived.post(head.books, entry, stamp);
    }
    ledger.derived.save(head);
    transaction.commit();
    ledger.head = std::move(head);
  });
}

void LedgerWriter::rebuild() {
  Connection& ledger = *connection_;
  ledger.head = explained(
      ledger.file, [&] { return rebuild_derived(ledger.database, Schema::Stored, identity()); });
}

void LedgerWriter::settle() {
  SQLite::Database& database = connection_->database;
  const std::int64_t size = explained(connection_->file, [&] {
    return database.execAndGet("PRAGMA page_count").getInt64() *
           database.execAndGet("PRAGMA page_size").getInt64();
  });
  int logged = 0;
  int folded = 0;
  if (sqlite3_wal_checkpoint_v2(database.getHandle(), nullptr, SQLITE_CHECKPOINT_PASSIVE, &logged,
                                &folded) == SQLITE_OK &&
      folded == logged)
    settled_size_ = size;
}

void LedgerWriter::disown() {
  sqlite3_db_config(connection_->database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1,
                    nullptr);
}

}  // namespace lastcup
