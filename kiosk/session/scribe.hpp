#pragma once

#include <deque>

#include "ledger/writer.hpp"
#include "session/disk.hpp"

namespace lastcup {

/// Entries that are committed together.
struct Batch {
  std::vector<Entry> entries;
  Stamp stamp;
};

struct Repair {
  enum class Kind { Rebuild, Mend };

  Kind kind = Kind::Mend;
  std::string cause;
};

/// What has befallen the ledger since the booth opened.
struct Upkeep {
  Count repairs = 0;
  std::optional<std::string> mended;  // the cause of the last repair, which lost nothing
  std::optional<std::string> damage;  // what cannot be mended without a loss
};

/// Writes a running booth's ledger, whatever happens to the file. It remembers its latest commits,
/// so with the running backup it can make a deleted, replaced or damaged ledger whole again.
class Scribe {
 public:
  /// `entries` is how many the ledger holds.
  Scribe(BoothFolder folder, Count entries) : folder_(std::move(folder)), entries_(entries) {}

  Count entries() const { return entries_; }
  const Upkeep& upkeep() const { return upkeep_; }

  /// If it throws, call it again with the same batch.
  void commit(const Batch& batch);
  /// For when there is nothing to commit. Throws if sales should stop.
  void tidy();
  /// It is made before the next commit or tidying.
  void order(const Repair& repair);
  void close();

 private:
  void with_writer(const std::function<void(LedgerWriter&)>& work);
  void open();
  void watch_the_file();
  void make_repair();
  bool mend();

  BoothFolder folder_;
  Count entries_;
  std::optional<Seal> identity_;
  Seal seal_{};  // of the last entry
  std::optional<LedgerWriter> writer_;
  FileMarks marks_;
  std::deque<std::pair<Count, Batch>> remembered_;  // each with the number of entries before it
  std::optional<Repair> due_;
  Upkeep upkeep_;
};

}  // namespace lastcup
