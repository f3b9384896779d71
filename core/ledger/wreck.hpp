// Reads a ledger's rows straight from its pages, as https://sqlite.org/fileformat.html lays them
// out. SQLite gives up on a lost header, schema or inner page, and on a log without its database;
// the rows are still there, and their seals say which of them to believe.
#pragma once

#include <fstream>
#include <map>
#include <variant>

#include "base/files.hpp"
#include "ledger/seal.hpp"

namespace lastcup {

struct FoundEntry {
  Count sequence = 0;
  Stamp stamp;
  std::string kind;
  std::string data;
  Seal seal{};

  StoredEntry stored() const { return {sequence, stamp, kind, data}; }
};

struct FoundCheckpoint {
  Seal identity{};
  std::string books;
};

/// A ledger and its log, in any state or missing. Closing a file drops the process's locks on it,
/// so no LedgerWriter may have it open.
class Wreck {
 public:
  explicit Wreck(const Path& ledger);

  /// The latest first.
  const std::vector<FoundCheckpoint>& checkpoints() const { return checkpoints_; }

  /// Visits the entries of each page that holds any from `first` to `last`. The log keeps several
  /// versions of a page, so an entry may come more than once.
  void for_each(Count first, Count last, const std::function<void(const FoundEntry&)>& each);

 private:
  struct Place {
    bool in_log = false;
    std::streamoff offset = 0;
  };
  struct Leaf {
    Place place;
    Count last = 0;
  };
  struct Row {
    Count id = 0;
    std::vector<std::variant<Count, std::string>> columns;
  };

  std::string read(Place place, std::size_t bytes);
  std::vector<Place> committed_pages();
  std::vector<Row> rows_at(Place place);
  std::string payload_of(std::string_view cell, std::size_t bytes);
  static std::optional<FoundEntry> entry_in(const Row& row);

  std::ifstream file_;
  std::ifstream log_;
  std::map<Count, Place> logged_;      // the latest version of a page, by its number
  std::multimap<Count, Leaf> leaves_;  // by their first entry
  std::vector<FoundCheckpoint> checkpoints_;
};

}  // namespace lastcup
