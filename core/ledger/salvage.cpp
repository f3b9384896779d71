#include "ledger/salvage.hpp"

#include <algorithm>
#include <limits>

#include "ledger/codec.hpp"
#include "ledger/tables.hpp"
#include "ledger/wreck.hpp"

namespace lastcup {
namespace {

/// Damage can cut a commit in two, and the booth resumes only with the player to move or go on.
bool can_resume(const Books& books) {
  if (!books.in_play()) return true;
  const Match& match = *books.match;
  if (match.between_rungs()) return match.rounds.size() < match.dealt.ladder.size();
  return match.round().turn() == Side::Player && !match.round().is_over();
}

Seal identity_among(std::vector<Wreck>& wrecks) {
  for (const Wreck& named : wrecks)
    for (const FoundCheckpoint& checkpoint : named.checkpoints()) {
      bool followed = false;
      for (Wreck& wreck : wrecks)
        wreck.for_each(1, 1, [&](const FoundEntry& entry) {
          followed = followed || seal_of(checkpoint.identity, entry.stored()) == entry.seal;
        });
      if (followed) return checkpoint.identity;
    }
  throw Failure(
      "The start of the books cannot be read, in the ledger or in a backup. Give a backup from "
      "elsewhere to `lastcup-kiosk restore FILE`, or start afresh with `lastcup-kiosk new-books`.");
}

class Chain {
 public:
  Chain(SQLite::Database& database, const Seal& identity)
      : table_(database), head_{.seal = identity} {}

  /// Takes a page or so. Returns whether any entry followed on.
  bool extend_from(Wreck& wreck) {
    const Count before = head_.books.entries;
    wreck.for_each(before + 1, before + 1, [this](const FoundEntry& found) { offer(found); });
    return head_.books.entries > before;
  }

 private:
  void offer(const FoundEntry& found) {
    if (found.sequence != head_.books.entries + 1 ||
        seal_of(head_.seal, found.stored()) != found.seal)
      return;
    held_.emplace_back(found, decode_entry(found.kind, found.data));
    post(head_.books, held_.back().second, found.stamp);
    head_.seal = found.seal;
    if (!can_resume(head_.books)) return;
    for (const auto& [row, entry] : held_) table_.insert(row.stored(), row.seal, entry);
    held_.clear();
  }

  EntryTable table_;
  Head head_;
  std::vector<std::pair<FoundEntry, Entry>> held_;
};

template <class Read>
auto if_readable(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

}  // namespace

void piece_together(const std::vector<Path>& sources, std::optional<Seal> identity,
                    const Path& ledger, const Job& job) {
  std::vector<Wreck> wrecks;
  for (const Path& source : sources) {
    job.throw_if_stopped();
    wrecks.emplace_back(source);
  }
  if (!identity) identity = identity_among(wrecks);
  explained(ledger, [&] {
    create_ledger(ledger, [&](SQLite::Database& database) {
      Chain chain(database, *identity);
      while (std::ranges::any_of(wrecks, [&](Wreck& wreck) { return chain.extend_from(wreck); }))
        job.throw_if_stopped();
      rebuild_derived(database, Schema::Stored, *identity, job);
    });
  });
}

Remains Remains::after(Count sequence, const std::vector<Path>& sources) {
  Remains remains;
  const std::optional<Count> last_row = if_readable([&] {
    SQLite::Database database = open_ledger(sources.front(), Access::Read);
    return Count{database.execAndGet("SELECT max(sequence) FROM entries").getInt64()};
  });
  remains.end_is_known = last_row.has_value();

  std::map<Count, Record> found;
  for (const Path& source : sources) {
    Wreck wreck(source);
    for (const FoundCheckpoint& checkpoint : wreck.checkpoints())
      if (const auto books = if_readable([&] { return decode_books(checkpoint.books); })) {
        remains.end_is_known = remains.end_is_known || source == sources.front();
        if (!remains.books || books->entries > remains.books->entries) remains.books = books;
      }
    wreck.for_each(sequence + 1, std::numeric_limits<Count>::max(), [&](const FoundEntry& row) {
      if (row.sequence <= sequence || found.contains(row.sequence)) return;
      if (const auto entry = if_readable([&] { return decode_entry(row.kind, row.data); }))
        found.emplace(row.sequence, Record{row.sequence, row.stamp, *entry});
    });
  }
  remains.end = std::max({last_row.value_or(0), remains.books ? remains.books->entries : 0,
                          found.empty() ? 0 : found.rbegin()->first});
  for (auto& [number, record] : found) remains.entries.push_back(std::move(record));
  return remains;
}

}  // namespace lastcup
