#include "office/backup.hpp"

#include <algorithm>

#include "base/scratch.hpp"
#include "office/audit.hpp"

namespace lastcup {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kShiftBackupsKept = 10;

/// A name in `folder` that is not taken, whatever the clock says.
Path fresh_name(const Path& folder, std::string_view stem, std::string_view extension) {
  const std::string time = format_time(Stamp::now().local(), "%Y-%m-%d-%H%M%S");
  Path name = folder / fmt::format("{}-{}{}", stem, time, extension);
  for (int i = 2; exists(name); ++i)
    name = folder / fmt::format("{}-{}-{}{}", stem, time, i, extension);
  return name;
}

void copy_verified(const Path& ledger, const Path& copy, const Job& job) {
  if (!exists(ledger)) throw Failure("There is no ledger at {}.", ledger.string());
  const LedgerReader original(ledger);
  const Path folder = absolute(copy).parent_path();
  // Twice over, so that a backup never takes the room that the booth needs to go on.
  if (space(folder).available < 2 * file_size(ledger))
    throw Failure("There is too little room in {} for a copy of the ledger.", folder.string());
  const ScratchFolder scratch(folder);
  const Path draft = scratch.path() / "ledger.db";
  original.copy_to(draft, job);
  {
    const LedgerReader check(draft);
    if (const std::vector<std::string> faults = storage_faults(check, job); !faults.empty())
      throw Failure("{} is not sound, so it was not copied. {}", ledger.string(), faults.front());
    const Count entries = original.books().entries;
    if (check.seal_at(entries) != original.seal_at(entries))
      throw Failure("The copy of {} differs from it, so it was not kept.", ledger.string());
  }
  move_into_place(draft, copy);
}

}  // namespace

Path back_up(const BoothFolder& folder, const Path& place, const Job& job) {
  if (place == folder.backups() && exists(folder.ledger())) create_directories(place);
  Path copy = is_directory(place) ? fresh_name(place, "ledger", ".db") : place;
  if (exists(copy))
    throw BadInput("{} exists, and a backup overwrites nothing. Choose another name.",
                   copy.string());
  copy_verified(folder.ledger(), copy, job);
  return copy;
}

Path back_up_shift(const BoothFolder& folder) {
  create_directories(folder.backups());
  const Count shift = LedgerReader(folder.ledger()).books().shift.number;
  Path copy =
      back_up(folder, fresh_name(folder.backups(), fmt::format("shift-{:05}", shift), ".db"));

  // Only what the new copy makes needless goes: after a restore, an older one may hold more.
  const LedgerReader newest(copy);
  std::vector<Path> covered;
  for (const Path& file : fs::directory_iterator(folder.backups()))
    if (file.filename().string().starts_with("shift-") && file.extension() == ".db") try {
        const LedgerReader old(file);
        if (old.seal_at(old.books().entries) == newest.seal_at(old.books().entries))
          covered.push_back(file);
      } catch (const Failure&) {
        continue;  // a damaged backup is left for the operator
      }
  std::ranges::sort(covered);
  for (std::size_t i = 0; i + kShiftBackupsKept < covered.size(); ++i) fs::remove(covered[i]);
  return copy;
}

std::optional<Path> restore(const BoothFolder& folder, const Path& backup, const Job& job) {
  if (!is_regular_file(backup)) throw BadInput("There is no backup file {}.", backup.string());
  const FolderLock lock(folder);
  const ScratchFolder scratch(folder.path);
  const Path incoming = scratch.path() / "incoming.db";
  copy_verified(backup, incoming, job);

  // The old ledger is copied, not moved: a power cut must never leave the folder without one.
  std::optional<Path> kept;
  const auto side_file = [&](const char* ending) {
    return Path(folder.ledger().string() + ending);
  };
  for (const char* ending : {"", "-wal"}) {
    if (!exists(side_file(ending))) continue;
    if (!kept) create_directories(*(kept = fresh_name(folder.backups(), "replaced", "")));
    fs::copy_file(side_file(ending), scratch.path() / "old");
    move_into_place(scratch.path() / "old", *kept / side_file(ending).filename());
  }
  for (const char* ending : {"-wal", "-shm"}) fs::remove(side_file(ending));
  move_into_place(incoming, folder.ledger());
  return kept;
}

}  // namespace lastcup
