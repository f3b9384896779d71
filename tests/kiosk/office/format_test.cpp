#include <set>

#include "ledger/codec.hpp"
#include "ledger/writer.hpp"
#include "office/audit.hpp"
#include "office/backup.hpp"
#include "office/export.hpp"
#include "office/mending.hpp"
#include "office/replay.hpp"
#include "office/report.hpp"
#include "support/booths.hpp"
#include "support/faulty_disk.hpp"
#include "support/vandal.hpp"

namespace lastcup {
namespace {

struct FrozenBooth : ScratchBooth {
  explicit FrozenBooth(int format) {
    std::filesystem::copy(fmt::format(LASTCUP_SOURCE "/tests/fixtures/format-{}", format),
                          folder.path);
  }

  LedgerReader read() const { return LedgerReader(folder.ledger()); }
  Json faults() const { return audit_command(read()).figures["faults"]; }

  std::size_t kinds_of_entry() const {
    std::set<std::size_t> kinds;
    read().for_each([&](const Record& record) { kinds.insert(record.entry.index()); });
    return kinds.size();
  }

  /// All that the read-only commands say, and the seal that vouches for it.
  std::string readings() const {
    const LedgerReader ledger = read();
    const Answer report = report_command({folder}, {});
    std::ostringstream all;
    export_csv(ledger, true, all);
    all << to_text(report.document) << report.figures << replay_command(ledger, {}).figures
        << faults() << Json(ledger.owed()) << Json(ledger.seal_at(ledger.books().entries));
    return all.str();
  }
};

TEST(FormatOne, IsReadWithoutBeingWritten) {
  const FrozenBooth booth(1);
  const std::string bytes = read_file(booth.folder.ledger());
  EXPECT_EQ(booth.faults(), Json::array());
  EXPECT_EQ(booth.kinds_of_entry(), 21);
  EXPECT_THAT(booth.readings(), testing::HasSubstr("Piñata"));
  EXPECT_EQ(booth.read().books().totals.profit(), cents(95));
  EXPECT_EQ(booth.read().owed().size(), 1);
  EXPECT_TRUE(booth.read().books().in_play());
  EXPECT_TRUE(LedgerReader(back_up(booth.folder, booth.folder.backups())).is_outdated());
  EXPECT_THROW(LedgerWriter(booth.folder.ledger()), Failure);
  EXPECT_EQ(read_file(booth.folder.ledger()), bytes);
}

TEST(FormatOne, IsAuditedForWhatItStores) {
  for (const char* sql : {"UPDATE totals SET wins = wins + 1", "DELETE FROM owed",
                          "UPDATE shifts SET data = json_set(data, '$.cash', 1)"}) {
    const FrozenBooth booth(1);
    meddle(booth.folder.ledger(), sql);
    EXPECT_EQ(booth.faults().size(), 1) << sql;
  }
}

TEST(FormatOne, IsBackedUpAndUpgradedWholeWithItsRunningBackup) {
  const FrozenBooth booth(1);
  const std::string before = booth.readings();
  back_up_running(booth.folder);
  EXPECT_TRUE(open_books(booth.folder).books.in_play());
  EXPECT_FALSE(booth.read().is_outdated());
  EXPECT_EQ(booth.readings(), before);

  LedgerWriter(booth.folder.ledger()).append(std::vector<Entry>{PauseSet{true}}, {});
  back_up_running(booth.folder);
  open_books(booth.folder);
  ASSERT_EQ(booth.folder.backup_files().size(), 2);
  for (const Path& file : booth.folder.backup_files()) {
    const LedgerReader backup(file);
    EXPECT_EQ(backup.is_outdated(), file != booth.folder.running_backup());
    EXPECT_EQ(backup.books().paused, file == booth.folder.running_backup());
    EXPECT_EQ(audit_command(backup).figures["faults"], Json::array());
  }
}

TEST(FormatOne, SurvivesAPowerCutAtEveryWriteOfItsUpgrade) {
  const std::string before = FrozenBooth(1).readings();
  for (const bool drops_unsynced : {true, false}) {
    std::set<bool> formats_left;
    bool failed = true;
    for (long step = 0; failed; ++step) {
      const FrozenBooth booth(1);
      {
        const FaultyDisk disk({.failing_step = step});
        failure_of([&] { open_books(booth.folder); });
        failed = disk.has_failed();
        if (drops_unsynced) disk.drop_unsynced();
      }
      ASSERT_EQ(booth.folder.backup_files().size(), 1) << step;
      ASSERT_EQ(booth.readings(), before) << step;
      if (failed) formats_left.insert(booth.read().is_outdated());
      ASSERT_FALSE(open_books(booth.folder).mended) << step;
      ASSERT_FALSE(booth.read().is_outdated()) << step;
      ASSERT_EQ(booth.faults(), Json::array()) << step;
    }
    EXPECT_EQ(formats_left.size(), 2);
  }
}

TEST(FormatOne, IsMendedFromItsOwnBackupWhicheverPageIsLost) {
  const std::string before = FrozenBooth(1).readings();
  const std::size_t pages = file_size(FrozenBooth(1).folder.ledger()) / 4096;
  for (std::size_t page = 0; page < pages; ++page) {
    const FrozenBooth booth(1);
    back_up_running(booth.folder);
    zero_page(booth.folder.ledger(), page);
    EXPECT_TRUE(open_books(booth.folder).mended) << page;
    EXPECT_FALSE(booth.read().is_outdated()) << page;
    EXPECT_EQ(booth.readings(), before) << page;
  }
}

TEST(FormatTwo, OpensWholeWithEveryKindOfEntry) {
  const FrozenBooth booth(2);
  const Books books = open_books(booth.folder).books;
  EXPECT_EQ(booth.faults(), Json::array());
  EXPECT_EQ(booth.kinds_of_entry(), std::variant_size_v<Entry>);
  EXPECT_EQ(books.credit, cents(200));
  EXPECT_EQ(books.tickets.size(), 1);
  EXPECT_EQ(books.stock[2].left(), 2);
  EXPECT_TRUE(books.match->between_rungs());
  const FrozenBooth older(1);
  EXPECT_EQ(report_command({booth.folder, older.folder}, {}).figures["profit"],
            (books.totals.profit() + cents(95)).in_units());
}

}  // namespace
}  // namespace lastcup
