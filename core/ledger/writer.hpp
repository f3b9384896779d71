#pragma once

#include <memory>
#include <span>

#include "base/files.hpp"
#include "books/books.hpp"
#include "ledger/seal.hpp"

namespace lastcup {

/// Brings a ledger to today's format, all or nothing. Its entries and their seals stay as they are.
/// Hold the FolderLock, and back it up first.
void upgrade_ledger(const Path& file);

/// Appends to a ledger, which it creates if there has never been one. Hold the FolderLock.
class LedgerWriter {
 public:
  explicit LedgerWriter(const Path& file);
  ~LedgerWriter();

  const Books& books() const;
  /// Of the last entry, and of none.
  const Seal& seal() const;
  const Seal& identity() const;

  /// All of the entries are on disk when this returns. When it throws, all or none are: open the
  /// ledger again to learn which.
  void append(std::span<const Entry> entries, Stamp stamp);

  /// Derives every other table afresh from the entries, all or nothing.
  void rebuild();

  /// Folds the log into the main file, so that a plain copy of that file misses nothing. Failing
  /// loses nothing, and is left for the next `append` to report.
  void settle();
  /// The main file's size in bytes when it last held everything. It never shrinks by itself.
  std::int64_t settled_size() const { return settled_size_; }

  /// The file is no longer the one that was opened, so closing must not fold the log into it.
  void disown();

 private:
  struct Connection;
  std::unique_ptr<Connection> connection_;
  std::int64_t settled_size_ = 0;
};

}  // namespace lastcup
