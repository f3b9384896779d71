#include "ledger/reader.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/VariadicBind.h>
#include <fmt/core.h>

#include "base/job.hpp"
#include "ledger/codec.hpp"
#include "ledger/database.hpp"

namespace lastcup {
namespace {

using Row = SQLite::Statement;

constexpr int kPagesCopiedAtOnce = 64;

std::string_view text_in(const Row& row, int index) {
  const SQLite::Column column = row.getColumn(index);
  const char* text = column.getText();
  return {text, static_cast<std::size_t>(column.getBytes())};
}

Count number_in(const Row& row, int index) { return row.getColumn(index).getInt64(); }

void load(Count& field, Count number) { field = number; }
void load(Money& field, Count number) { field = Money::micros(number); }

/// SQLite would start again at each of the kiosk's commits, were `source` not in a transaction.
void copy_pages(SQLite::Database& source, SQLite::Database& target, const Job& job) {
  SQLite::Backup backup(target, source);
  Progress progress(job, "Copying", source.execAndGet("PRAGMA page_count").getDouble());
  while (backup.executeStep(kPagesCopiedAtOnce) == SQLite::OK) progress.advance(kPagesCopiedAtOnce);
}

}  // namespace

/// `each` may return false to stop early.
template <class Each, class... Parameters>
void LedgerReader::query(const std::string& sql, Each each, const Parameters&... parameters) const {
  try {
    Row row(*database_, sql);
    if constexpr (sizeof...(parameters) > 0) SQLite::bind(row, parameters...);
    while (row.executeStep())
      if constexpr (std::is_void_v<decltype(each(row))>)
        each(row);
      else if (!each(row))
        break;
  } catch (const SQLite::Exception& error) {
    explain(error, file_);
  }
}

LedgerReader::LedgerReader(Path file) : file_(std::move(file)) {
  try {
    database_ = std::make_unique<SQLite::Database>(
        ledger_exists(file_) ? open_ledger(file_, Access::Read) : empty_ledger());
    database_->exec("BEGIN");  // one snapshot for every question
    books_ = read_head(*database_, file_).books;
  } catch (const SQLite::Exception& error) {
    explain(error, file_);
  }
}

LedgerReader::LedgerReader(LedgerReader&&) noexcept = default;
LedgerReader::~LedgerReader() = default;

Seal LedgerReader::seal_at(Count sequence) const {
  Seal seal{};
  query(
      "SELECT iif(?1 = 0, first_seal, (SELECT seal FROM entries WHERE sequence = ?1)) "
      "FROM checkpoint",
      [&](const Row& row) { seal = seal_in(row.getColumn(0)); }, sequence);
  return seal;
}

void LedgerReader::for_each_posting(const std::function<void(const Posting&)>& each) const {
  query("SELECT * FROM totals ORDER BY shift, hour, piles", [&](const Row& row) {
    Posting posting{.bucket = {number_in(row, 0), LocalHour(std::chrono::hours(number_in(row, 1))),
                               row.getColumn(2).getInt()}};
    int column = 3;
    Totals::for_each_field(
        [&](const char*, auto field) { load(posting.totals.*field, number_in(row, column++)); });
    each(posting);
  });
}

std::vector<Shift> LedgerReader::shifts() const {
  std::vector<Shift> all;
  query("SELECT data FROM shifts ORDER BY number",
        [&](const Row& row) { all.push_back(decode_shift(text_in(row, 0))); });
  return all;
}

std::optional<Count> LedgerReader::sequence_of(std::string_view kind, GameNumber game) const {
  std::optional<Count> sequence;
  query(
      "SELECT sequence FROM entries WHERE game = ? AND kind = ?",
      [&](const Row& row) { sequence = number_in(row, 0); }, game, std::string(kind));
  return sequence;
}

std::optional<Match> LedgerReader::match(GameNumber game) const {
  const std::optional<Count> dealt_at = sequence_of_deal(game);
  if (!dealt_at) return std::nullopt;

  Books replay;
  for_each_stored(
      [&](const StoredEntry& stored, const Seal&) {
        post(replay, decode_entry(stored.kind, stored.data), stored.stamp);
        return replay.in_play();
      },
      *dealt_at);
  replay.match->vend_begun = sequence_of(VendBegun::kKind, game).has_value();
  replay.match->claimed = sequence_of(Claimed::kKind, game).has_value();
  replay.match->voided = sequence_of(Voided::kKind, game).has_value();
  return replay.match;
}

std::vector<GameNumber> LedgerReader::owed(const std::optional<std::string>& claim_code,
                                           Count most) const {
  std::vector<GameNumber> games;
  query(
      "SELECT game FROM owed WHERE ? OR claim_code = ? ORDER BY game DESC LIMIT ?",
      [&](const Row& row) { games.push_back(number_in(row, 0)); }, claim_code ? 0 : 1,
      claim_code.value_or(""), most);
  return games;
}

void LedgerReader::for_each_stored(const StoredVisitor& each, Count first) const {
  using std::chrono::seconds;
  query(
      "SELECT sequence, utc, utc_offset, kind, data, seal FROM entries WHERE sequence >= ? "
      "ORDER BY sequence",
      [&](const Row& row) {
        const Stamp stamp{std::chrono::sys_seconds(seconds(number_in(row, 1))),
                          seconds(number_in(row, 2))};
        return each({number_in(row, 0), stamp, text_in(row, 3), text_in(row, 4)},
                    seal_in(row.getColumn(5)));
      },
      first);
}

void LedgerReader::for_each(const std::function<void(const Record&)>& each, Count first) const {
  for_each_stored(
      [&](const StoredEntry& stored, const Seal&) {
        each({stored.sequence, stored.stamp, decode_entry(stored.kind, stored.data)});
        return true;
      },
      first);
}

std::vector<std::string> LedgerReader::structural_faults() const {
  std::vector<std::string> faults;
  query("PRAGMA integrity_check(5)", [&](const Row& row) {
    if (text_in(row, 0) != "ok") faults.emplace_back(text_in(row, 0));
  });
  query(
      "SELECT sequence FROM entries WHERE CASE WHEN kind IN (?, ?, ?, ?) THEN game IS NOT "
      "iif(json_valid(data), json_extract(data, '$.game'), game) ELSE game IS NOT NULL END LIMIT 5",
      [&](const Row& row) {
        faults.push_back(fmt::format("Entry {} is filed under the wrong game.", number_in(row, 0)));
      },
      std::string(Dealt::kKind), std::string(VendBegun::kKind), std::string(Claimed::kKind),
      std::string(Voided::kKind));
  return faults;
}

void LedgerReader::copy_to(const Path& copy, const Job& job) const {
  try {
    SQLite::Database target(copy.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    copy_pages(*database_, target, job);
    target.exec("PRAGMA journal_mode = DELETE");  // one file, which opens on any disk
  } catch (const SQLite::Exception& error) {
    explain(error, copy);
  }
}

}  // namespace lastcup
