#include <SQLiteCpp/SQLiteCpp.h>

#include "ledger/codec.hpp"
#include "office/audit.hpp"
#include "office/backup.hpp"
#include "office/mending.hpp"
#include "session/recorder.hpp"
#include "support/fair.hpp"
#include "support/faulty_disk.hpp"
#include "support/till.hpp"

namespace lastcup {
namespace {

using testing::HasSubstr;

/// A whole paid game as the booth would commit it, and the books after each commit.
struct Script {
  Script() {
    Booth booth({}, parse_settings(kCoinBooth, ""));
    const auto send = [&](const Event& event) {
      batches.push_back({booth.handle(event, at("2027-06-19")).entries, at("2027-06-19")});
      states.push_back(encode(booth.books()));
    };
    send(CoinIn{cents(100)});
    send(Start{kWinnable, Side::Player, "123456"});
    while (booth.books().in_play())
      send(Play{*game_of(GameKind::Cups).house_move(booth.books().match->round().position)});
    send(HandOut{1});
  }

  std::vector<Batch> batches;
  std::vector<std::string> states{encode(Books())};
};

TEST(PowerCut, AtEveryWriteAndSyncOfAGameLosesNothingAcknowledged) {
  const Script script;
  for (const bool drops_unsynced : {true, false}) {
    long step = 0;
    for (bool failed = true; failed; ++step) {
      const ScratchBooth booth;
      std::size_t acknowledged = 0;
      {
        const FaultyDisk disk({.failing_step = step});
        failure_of([&] {
          LedgerWriter writer(booth.folder.ledger());
          for (const Batch& batch : script.batches) {
            writer.append(batch.entries, batch.stamp);
            ++acknowledged;
            if (!writer.books().in_play()) writer.settle();
          }
        });
        failed = disk.has_failed();
        if (drops_unsynced) disk.drop_unsynced();
      }
      const LedgerReader ledger(booth.folder.ledger());
      const std::string& next = script.states[std::min(acknowledged + 1, script.batches.size())];
      ASSERT_THAT(encode(ledger.books()), testing::AnyOf(script.states[acknowledged], next))
          << step;
      ASSERT_EQ(audit_command(ledger).figures["faults"], Json::array()) << step;
    }
    EXPECT_GT(step, 60);
  }
}

TEST(Recorder, RetriesAfterEveryFailedWriteAndRecordsNothingTwice) {
  const Script script;
  bool failed = true;
  for (long step = 0; failed; ++step) {
    const ScratchBooth booth;
    {
      const FaultyDisk disk({.failing_step = step, .stays_dead = false, .remembers_syncs = false});
      Recorder recorder(booth.folder.ledger(), 0, Millis(1));
      for (const Batch& batch : script.batches) recorder.submit(batch);
      for (std::size_t done = 0; done < script.batches.size(); std::this_thread::yield())
        done += recorder.take_committed().size();
      failed = disk.has_failed();
    }
    ASSERT_EQ(encode(LedgerReader(booth.folder.ledger()).books()), script.states.back()) << step;
  }
}

TEST(Ledger, ADamagedOrNewerFileIsRefusedAndLeftAsItIs) {
  Till till;
  till.sell_and_play(kWinnable);
  till.shut();
  const Path file = till.folder().ledger();
  const std::string sound = read_file(file);
  SQLite::Database(file.string(), SQLite::OPEN_READWRITE).exec("PRAGMA user_version = 3");
  const std::vector<std::pair<std::string, std::string>> cases{
      {read_file(file), "newer version"},
      {"", "damaged"},
      {std::string(sound.size(), '\0'), "damaged"},
      {sound.substr(0, 4096) + std::string(sound.size() - 4096, '\0'), "damaged"},
      {sound.substr(0, sound.size() - 4096), "damaged"},
      {sound.substr(0, sound.size() - 10), "damaged"}};
  for (const auto& [content, complaint] : cases) {
    replace_file(file, content);
    EXPECT_THAT(failure_of([&] { return LedgerWriter(file); }), HasSubstr(complaint));
    EXPECT_THAT(failure_of([&] { return LedgerReader(file); }), HasSubstr(complaint));
    EXPECT_EQ(read_file(file), content);
  }
}

TEST(Backup, IsRestoredOverADamagedLedgerWhichIsKept) {
  Till till;
  till.sell_and_play(kWinnable);
  const Path copy = back_up(till.folder(), till.folder().backups());
  EXPECT_THROW(back_up(till.folder(), copy), BadInput);
  till.shut();
  replace_file(till.folder().ledger(), "scribble");
  EXPECT_THROW(back_up(till.folder(), till.folder().backups()), Failure);
  EXPECT_THROW(restore(till.folder(), {till.folder().settings()}), Failure);
  {
    const FolderLock running(till.folder());
    EXPECT_THAT(failure_of([&] { restore(till.folder(), {copy}); }), HasSubstr("already running"));
  }
  EXPECT_EQ(read_file(*Mending(till.folder(), {copy}).install() / "ledger.db"), "scribble");
  till.restart();
  EXPECT_EQ(till.books().totals.wins, 1);
}

TEST(Backup, OfManyPagesIsTheLedgerAsItStoodWhenItBegan) {
  const ScratchBooth booth(kCoinBooth);
  fill_ledger(booth.folder, 250);
  const LedgerReader ledger(booth.folder.ledger());
  fill_ledger(booth.folder, 260);
  const Path copy = booth.folder.path / "copy.db";
  ledger.copy_to(copy);
  EXPECT_GT(file_size(copy), 500'000);
  EXPECT_EQ(LedgerReader(copy).books().totals.games, 250);
  EXPECT_THAT(LedgerReader(copy).examine().damage, testing::IsEmpty());
}

TEST(Backup, IsRefusedForABrokenSealOrAMisfiledEntry) {
  for (const auto& [change, complaint] :
       {std::pair("utc = utc + 1", "altered"), std::pair("game = game + 9", "wrong game")}) {
    const ScratchBooth booth(kCoinBooth);
    fill_ledger(booth.folder, 2);
    SQLite::Database(booth.folder.ledger().string(), SQLite::OPEN_READWRITE)
        .exec(fmt::format("DROP TRIGGER never_changed; UPDATE entries SET {} WHERE game = 1",
                          change));
    EXPECT_THAT(failure_of([&] { back_up(booth.folder, booth.folder.backups()); }),
                HasSubstr(complaint));
    EXPECT_TRUE(is_empty(booth.folder.backups()));
  }
}

TEST(Backup, OfShiftsKeepsTheLastTen) {
  Till till;
  for (int shift = 0; shift < 12; ++shift) {
    till.send(OpenShift{});
    till.send(CloseShift{});
    back_up_shift(till.folder());
  }
  const std::set<Path> kept(std::filesystem::directory_iterator(till.folder().backups()), {});
  ASSERT_EQ(kept.size(), 10);
  EXPECT_EQ(LedgerReader(*kept.rbegin()).books().shift.number, 12);
}

}  // namespace
}  // namespace lastcup
