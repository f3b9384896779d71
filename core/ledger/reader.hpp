#pragma once

#include <functional>
#include <memory>

#include "base/files.hpp"
#include "base/job.hpp"
#include "books/books.hpp"
#include "ledger/damage.hpp"
#include "ledger/seal.hpp"

namespace SQLite {
class Database;
}

namespace lastcup {

/// Is shown each entry, with the books before it. It may throw.
using Witness = std::function<void(const Books&, const Entry&)>;

/// What is wrong with a ledger, in sentences.
struct Findings {
  std::vector<std::string> damage;  // to the file or its entries
  std::vector<std::string> stale;   // derived tables that differ from the entries
};

/// A ledger as it stood when it was opened, also beside a running kiosk. It never writes.
/// Where there has never been a ledger, it reads as an empty one.
class LedgerReader {
 public:
  explicit LedgerReader(Path file);
  LedgerReader(LedgerReader&&) noexcept;
  ~LedgerReader();

  const Path& file() const { return file_; }
  const Books& books() const { return books_; }
  /// Whether the file is of an older format. It reads the same.
  bool is_outdated() const;

  /// The seal of an entry, or for 0 the ledger's identity. Equal seals mean equal histories.
  Seal seal_at(Count sequence) const;

  /// The stored totals, in the order of their buckets.
  void for_each_posting(const std::function<void(const Posting&)>& each) const;
  std::vector<Shift> shifts() const;

  std::optional<Count> sequence_of_deal(GameNumber game) const {
    return sequence_of(Dealt::kKind, game);
  }
  /// A past game, replayed from its entries.
  std::optional<Match> match(GameNumber game) const;
  /// The games whose prize is owed, newest first: all, or those with one claim code.
  std::vector<GameNumber> owed(const std::optional<std::string>& claim_code = {},
                               Count most = -1) const;

  /// Streams the entries from `first` on, for as long as `each` returns true.
  using StoredVisitor = std::function<bool(const StoredEntry&, const Seal&)>;
  void for_each_stored(const StoredVisitor& each, Count first = 0) const;
  void for_each(const std::function<void(const Record&)>& each, Count first = 0) const;

  /// Checks the whole file, every seal and every derived table. If the entries are whole, the
  /// reader answers from then on with what they add up to, whatever is stored.
  Findings examine(const Job& job = {}, const Witness& witness = {}) const;
  /// For a report: does the same only if the stored tables do not add up to the sealed checkpoint.
  /// Throws Damage if the right figures cannot be had.
  void cross_check() const;

  /// Writes a copy to a file that does not exist yet.
  void copy_to(const Path& copy, const Job& job = {}) const;

 private:
  void check_structure(std::vector<std::string>& faults) const;
  void compare_derived(const Books& replayed, std::vector<std::string>& stale) const;
  bool tables_add_up() const;
  std::optional<Count> sequence_of(std::string_view kind, GameNumber game) const;
  template <class Each, class... Parameters>
  void query(const std::string& sql, Each each, const Parameters&... parameters) const;

  Path file_;
  std::unique_ptr<SQLite::Database> database_;
  Books books_;
};

}  // namespace lastcup
