// Piecing one sound ledger together from damaged ones and backups.
#pragma once

#include "base/files.hpp"
#include "base/job.hpp"
#include "books/books.hpp"
#include "ledger/seal.hpp"

namespace lastcup {

/// Writes a new ledger with every entry in `sources` that chains on from `identity`. Where they
/// disagree, the earlier source is followed. With no identity, it takes the first that an entry
/// follows, and throws Failure if there is none.
void piece_together(const std::vector<Path>& sources, std::optional<Seal> identity,
                    const Path& ledger, const Job& job = {});

/// What is left of a ledger beyond some entry.
struct Remains {
  std::vector<Record> entries;  // those that can be read, in order
  std::optional<Books> books;   // the latest checkpoint that can
  Count end = 0;                // the last entry that there is any trace of
  bool end_is_known = false;    // whether the ledger itself vouches that none came later

  /// Of the ledger, which comes first, and of copies of it.
  static Remains after(Count sequence, const std::vector<Path>& sources);
};

}  // namespace lastcup
