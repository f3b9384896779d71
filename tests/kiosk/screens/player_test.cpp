
#include <algorithm>

#include "support/faulty_disk.hpp"
#include "support/rig.hpp"
#include "ui/synthesiser.hpp"

namespace lastcup {
namespace {

using Phase = Touch::Phase;

TEST(Crowds, APalmOnTheGlassBlocksNothingAndMovesNothing) {
  Rig rig;
  rig.start({3, 3, 4});
  rig.touch(Phase::Down, 8, rig.place_of("pile 0"));
  rig.wait(Millis(500));
  const Vec confirm = rig.place_of("confirm 0 1");
  rig.touch(Phase::Down, 9, confirm);
  rig.wait(Millis(3000));
  rig.touch(Phase::Up, 9, confirm);
  EXPECT_TRUE(rig.match().round().moves.empty());
  rig.touch(Phase::Down, 9, confirm);
  rig.play({2, 1});
  rig.touch(Phase::Up, 9, confirm);
  EXPECT_EQ(rig.match().round().moves.size(), 2);
  EXPECT_EQ(rig.match().round().moves[0], (Move{2, 1}));
}

TEST(Crowds, ASecondChildCannotSwapTheMoveUnderAPressingFinger) {
  Rig rig;
  rig.start({3, 3, 4});
  rig.choose({2, 1});
  rig.wait(Millis(500));
  const Vec confirm = rig.place_of("confirm 2 1");
  rig.touch(Phase::Down, 1, confirm);
  rig.touch(Phase::Down, 2, rig.place_of("pile 0"));
  rig.touch(Phase::Up, 1, confirm);
  rig.frame({Touch{Phase::Down, 1, confirm}, Touch{Phase::Up, 1, confirm}}, Millis(100));
  EXPECT_TRUE(rig.match().round().moves.empty());
}

TEST(Crowds, ABrushADoubleTapAndTapsInMidFlightMakeNoMove) {
  Rig rig;
  rig.start({3, 3, 4});
  rig.choose({2, 1});
  rig.wait(Millis(500));
  const Vec confirm = rig.place_of("confirm 2 1");
  rig.frame({Touch{Phase::Down, 1, confirm}, Touch{Phase::Move, 1, confirm - Vec{120, 0}},
             Touch{Phase::Up, 1, confirm}});
  EXPECT_TRUE(rig.match().round().moves.empty());
  for (int i = 0; i < 30; ++i)
    rig.frame({Touch{Phase::Down, 1, confirm}, Touch{Phase::Up, 1, confirm}}, Millis(90));
  EXPECT_EQ(rig.match().round().moves.size(), 2);
}

TEST(Crowds, AWinnerWhoKeepsTappingKeepsTheClaimCodeAndTheCredit) {
  Rig rig(std::string(kCoinBooth) + "ticket_price = 1.25\n[game]\nstacks = 1\ncups = 1");
  rig.pay(10);
  rig.start({1});
  rig.choose({0, 1});
  const Vec spot = rig.place_of("confirm 0 1") - Vec{150, 0};
  for (int i = 0; i < 40; ++i)
    rig.frame({Touch{Phase::Down, 1, spot}, Touch{Phase::Up, 1, spot}}, Millis(350));
  EXPECT_EQ(rig.screen(), "win");
  EXPECT_EQ(rig.books().credit, cents(125));
}

TEST(Crowds, AMasherNeverJamsTheBoothOrGetsIn) {
  Rig rig("[game]\nlifelines = 2\nfirst_move = 'choice'", {720, 1280});
  const Draw draw = seeded_draw(4);
  for (int i = 0; i < 6000; ++i) {
    const Vec at{1.0 * draw({0, 720}), 1.0 * draw({500, 1280})};
    rig.frame({Touch{Phase::Down, i % 3, at}, Touch{static_cast<Phase>(draw({1, 2})), i % 3, at}},
              Millis(draw({0, 500})));
    ASSERT_TRUE(rig.kiosk().context().staff_screens.empty());
  }
  EXPECT_GT(rig.books().totals.games, 1);
  rig.wait(Millis(180'000));
  EXPECT_EQ(rig.screen(), "attract");
}

TEST(Pebbles, ADragCutsThePileAndASplitThatRepeatsASizeSaysWhy) {
  Rig rig("[game]\nkind = 'pebbles'\npebbles = 16");
  rig.start({16});
  rig.tap("pile 0");
  const Vec middle = rig.place_of("cut");
  rig.touch(Phase::Down, 1, middle);
  EXPECT_TRUE(rig.says("the same size"));
  rig.touch(Phase::Move, 1, middle + Vec{900, 0});
  rig.touch(Phase::Up, 1, middle + Vec{900, 0});
  rig.tap("confirm 0 1");
  rig.restart();
  EXPECT_EQ(rig.match().round().position.at(0), 1);
  rig.tap("pile 2");
  rig.touch(Phase::Down, 1, rig.place_of("cut"));
  rig.touch(Phase::Move, 1, {0, 0});
  EXPECT_TRUE(rig.says("already a pile of 1"));
  EXPECT_FALSE(rig.offers("confirm 2 1"));
}

TEST(Keys, AloneReachEveryMoveAndPlayAWholeGame) {
  Rig rig(kCoinBooth);
  rig.press(Key::Escape);
  rig.pay(8);
  rig.start({3, 3, 4});
  for (const Key key : {Key::Left, Key::Down, Key::Confirm}) rig.press(key);
  EXPECT_EQ(rig.match().round().moves.at(0), (Move{2, 2}));
  while (rig.screen() != "attract") rig.frame({Keystroke{Key::Confirm}}, Millis(200));
  EXPECT_EQ(rig.books().totals.games, 1);
  EXPECT_EQ(rig.books().credit, cents(100));
  EXPECT_FALSE(rig.desk().is_quitting());
}

TEST(Screens, ShowNoDealBeforeItIsOnDiskButAnswerATouchAtOnce) {
  const FaultyDisk slow({.remembers_syncs = false, .sync_time = Millis(200)});
  Rig rig;
  rig.hasty_frame({Keystroke{Key::Start}, Keystroke{Key::Start}});
  EXPECT_EQ(rig.screen(), "attract");
  rig.wait(Millis(2000));
  EXPECT_EQ(rig.books().last_game(), 1);
  rig.choose({0, 1});
  rig.wait(Millis(400));
  const Vec confirm = rig.place_of("confirm 0 1");
  for (const Phase phase : {Phase::Down, Phase::Up}) {
    const Scene before = rig.scene();
    rig.hasty_frame({Touch{phase, 1, confirm}});
    EXPECT_FALSE(rig.scene() == before);
  }
  EXPECT_TRUE(rig.match().round().moves.empty());
}

TEST(Screens, AWalkAwayIsCountedDownAndAnyTouchResetsIt) {
  Rig rig;
  rig.start({3, 3, 4});
  rig.wait(Millis(50'000));
  EXPECT_TRUE(rig.says("Touch to go on: 8"));
  rig.touch(Phase::Down, 1, {5, 400});
  EXPECT_TRUE(rig.says("1:00"));
  rig.wait(Millis(67'000));
  EXPECT_EQ(rig.match().outcome, Outcome::WalkedAway);
  EXPECT_EQ(rig.screen(), "attract");
}

TEST(Screens, ComeBackWithTheSameGameOrWinButNeverAClearedCode) {
  Rig rig(kCoinBooth);
  rig.pay(5);
  rig.start({3, 3, 4});
  rig.play({2, 1});
  const Position position = rig.match().round().position;
  rig.restart();
  EXPECT_TRUE(rig.says("5:00") && rig.says("Credit $0.25"));
  EXPECT_EQ(rig.match().round().position, position);
  rig.play_best();
  rig.restart();
  const std::string code = rig.match().dealt.claim_code;
  EXPECT_TRUE(rig.says(code.substr(0, 3) + " " + code.substr(3)));
  rig.wait(Millis(1500));
  rig.tap("done");
  rig.restart();
  EXPECT_EQ(rig.screen(), "attract");
  EXPECT_EQ(rig.books().owed(), 1);
}

TEST(Screens, TellTheTrueOddsAndAnHonestReview) {
  Rig rig;
  rig.tap("rules");
  EXPECT_TRUE(rig.says("74 in 100") && rig.says("1 in 622"));
  rig.start({3, 3, 4});
  rig.play({0, 1});
  rig.play_best();
  rig.tap("review");
  EXPECT_TRUE(rig.says("You took 1 cup from the stack of 3. Taking 2 cups from the stack of 3"));
  rig.start({3, 3, 3});
  rig.play_best();
  rig.tap("review");
  EXPECT_TRUE(rig.says("Nobody could have won"));

  Rig secretive("[kiosk]\nreview = false");
  secretive.start({3, 3, 3});
  secretive.play_best();
  EXPECT_TRUE(secretive.screen() == "loss" && !secretive.offers("review"));
}

TEST(Screens, KeepThePaceOfAQueue) {
  for (const Player player : {beginner_at(GameKind::Cups), Player()}) {
    Rig rig("[money]\npayment = 'coins'");
    Visitors visitors({{.player = player}}, seeded_draw(2));
    constexpr int kGames = 25;
    Millis busy{};
    while (rig.books().totals.games < kGames || rig.screen() != "attract") {
      rig.frame(visitors.act(rig.kiosk(), rig.now()), Millis(100));
      if (rig.screen() != "attract") busy += Millis(100);
    }
    RecordProperty(player == beginner_at(GameKind::Cups) ? "beginner_ms" : "perfect_ms",
                   std::to_string(busy.count() / kGames));
    EXPECT_LE(busy / kGames, Millis(45'000));
  }
}

TEST(Screens, AnUnpluggedDiskStopsSalesAndLosesNoCoin) {
  Rig rig(kCoinBooth);
  rig.pay(4);
  const Path away = rig.folder().path.string() + "-away";
  std::filesystem::rename(rig.folder().path, away);
  EXPECT_TRUE(rig.eventually([&] { return rig.screen() == "out-of-order"; }));
  rig.press(Key::Start);
  rig.pay(1);
  std::filesystem::rename(away, rig.folder().path);
  EXPECT_TRUE(rig.eventually([&] { return rig.screen() == "attract"; }));
  EXPECT_EQ(rig.books().credit, cents(125));
  EXPECT_EQ(rig.books().last_game(), 0);
}

TEST(Screens, NameAFullDisk) {
  const FaultyDisk full({.failing_step = 0, .error = SQLITE_FULL, .remembers_syncs = false});
  Rig rig(kCoinBooth);
  rig.pay(1);
  EXPECT_TRUE(rig.eventually([&] { return rig.says("The disk is full."); }));
  EXPECT_EQ(rig.books().credit, Money());
}

TEST(Texts, EveryLanguageHasEveryPhraseWithTheSameBlanks) {
  const auto blanks_of = [](const Texts& texts) {
    std::map<std::string, std::set<char>> blanks;
    for (const auto& [key, phrase] : texts.phrases())
      for (std::size_t i = (blanks[key], 0); (i = phrase.find('{', i)) != std::string::npos;)
        blanks[key].insert(phrase.at(++i));
    return blanks;
  };
  EXPECT_GE(Texts::all().size(), 2);
  for (const Texts& texts : Texts::all()) EXPECT_EQ(blanks_of(texts), blanks_of(Texts::in("en")));
}

TEST(Sounds, AreShortAudibleAndFreeOfClicks) {
  for (const std::vector<std::int16_t>& samples : synthesise_cues()) {
    EXPECT_LT(samples.size(), 4 * kSampleRate);
    EXPECT_GT(std::ranges::max(samples), 5000);
    EXPECT_LT(std::abs(samples.front()) + std::abs(samples.back()), 200);
  }
}

}  // namespace
}  // namespace lastcup
