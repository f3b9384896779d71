#include "support/rig.hpp"

namespace lastcup {
namespace {

std::string short_ladder(std::string_view payment, std::string_view more = "") {
  return fmt::format("{}payment = '{}'\n{}", kShortLadder, payment, more);
}

bool hears(Rig& rig, Cue cue) { return std::ranges::count(rig.kiosk().take_cues(), cue) > 0; }

TEST(Climbs, SpaceGoesOnAndALaterLossKeepsThePrizeAndItsCodeThroughTheReview) {
  Rig rig(short_ladder("coins"));
  rig.pay(8);
  rig.start({1});
  rig.play_the_rung();
  EXPECT_EQ(rig.screen(), "climb");
  rig.go_on({4});
  rig.play({0, 2});
  EXPECT_TRUE(rig.screen() == "win" && rig.says("still a winner"));
  EXPECT_EQ(rig.match().prize()->name, "Trinket");
  rig.wait(Millis(1500));
  rig.tap("review");
  EXPECT_TRUE(rig.says("You took 2 cups from the stack of 4"));
  rig.tap("done");
  EXPECT_TRUE(rig.says("Show this code"));
}

TEST(Climbs, AHammeringHandNeitherGoesOnNorStops) {
  Rig rig(short_ladder("free"));
  rig.start({1});
  rig.choose({0, 1});
  rig.tap("confirm 0 1");
  for (int i = 0; i < 30; ++i) {
    const Vec at{i % 2 == 0 ? 400.0 : 1000.0, 660};
    rig.frame({Touch{Touch::Phase::Down, 1, at}, Touch{Touch::Phase::Up, 1, at}}, Millis(350));
  }
  for (int i = 0; i < 10; ++i) rig.frame({Keystroke{Key::Confirm}}, Millis(350));
  EXPECT_TRUE(rig.match().between_rungs() && rig.match().rounds.size() == 1);
  rig.wait(Millis(1000));
  rig.press(Key::Left);
  rig.press(Key::Confirm);
  EXPECT_EQ(rig.screen(), "win");
}

TEST(Climbs, ResumeBetweenRungsAndInThemAndEndInTheGrandestCheer) {
  Rig rig(short_ladder("coins"));
  rig.pay(8);
  rig.start({1});
  rig.play_the_rung();
  EXPECT_TRUE(hears(rig, Cue::Rung));
  rig.restart();
  EXPECT_EQ(rig.screen(), "climb");
  rig.go_on({4});
  rig.play({0, 1});
  rig.restart();
  EXPECT_TRUE(rig.says("Welcome back"));
  rig.play_the_rung();
  rig.go_on({2});
  rig.play_the_rung();
  EXPECT_TRUE(rig.says("CHAMPION!") && hears(rig, Cue::Champion));
  EXPECT_EQ(rig.match().prize()->name, "Bear");
}

TEST(Climbs, WalkingAwayBetweenRungsKeepsThePrize) {
  Rig rig(short_ladder("coins"));
  rig.pay(8);
  rig.start({1});
  rig.play_the_rung();
  rig.wait(Millis(61'000));
  EXPECT_TRUE(rig.screen() == "win" && rig.match().prize_owed());
}

TEST(Offers, ShowEachChanceAndPromiseNothingThatIsGone) {
  Rig rig(std::string(kLadderBooth) + "bundles = [{ games = 3, price = 7.50 }]");
  for (const char* words : {"Trinket", "74 in 100", "Plush toy", "37 in 100", "Bear", "1 in 11",
                            "or better", "3\u00A0for\u00A0$7.50"})
    EXPECT_TRUE(rig.says(words)) << words;
  rig.pay(30);
  EXPECT_TRUE(rig.says("games:\u00A03"));
  rig.tap("rules");
  EXPECT_TRUE(rig.says("Sticker"));
  for (const std::size_t line : {1U, 3U}) rig.session().send(CountStock{0, line});
  rig.frame();
  EXPECT_TRUE(rig.says("All gone") && rig.says("1 in 11"));
  EXPECT_FALSE(rig.says("Plush toy") || rig.says("37 in 100") || rig.says("Sticker"));
}

TEST(Offers, OnTrustNeedNoStaffAndNoCodeAndCanPause) {
  Rig rig(short_ladder("trust"));
  EXPECT_TRUE(rig.says("Give your ticket to the attendant: $2.00") && rig.offers("staff"));
  rig.start({1});
  rig.play_the_rung();
  rig.wait(Millis(1000));
  rig.tap("stop");
  rig.wait(Millis(3000));
  EXPECT_TRUE(rig.says("Ask the attendant") && rig.says("Trinket") && rig.match().claimed);
  EXPECT_FALSE(rig.says("code") || rig.offers("staff"));
  rig.session().send(Pause{});
  rig.tap("done");
  EXPECT_TRUE(rig.says("Back soon") && !rig.offers("play"));
  rig.tap("rules");
  EXPECT_FALSE(rig.offers("play"));
}

TEST(Offers, ASaleDuringAGameRingsAndIsCounted) {
  Rig rig(short_ladder("attendant"));
  rig.session().send(Sell{1});
  rig.frame();
  rig.start({4});
  rig.kiosk().take_cues();
  rig.session().send(Sell{2, Tender::Wristband});
  rig.frame();
  EXPECT_TRUE(hears(rig, Cue::Coin) && rig.says("games:\u00A02") && rig.offers("pile 0"));
}

TEST(Climbs, KeepThePaceOfAQueue) {
  Rig rig(kLadderBooth);
  Visitors visitors({{.player = beginner_at(GameKind::Cups)}}, seeded_draw(2), Millis(2000),
                    Manner::Brisk);
  constexpr int kGames = 40;
  std::optional<Millis> first_play;
  while (rig.books().last_game() <= kGames) {
    rig.hasty_frame(visitors.act(rig.kiosk(), rig.now()), Millis(100));
    if (rig.session().committing()) rig.frame();
    if (!first_play && rig.books().match) first_play = rig.now();
  }
  const Millis mean = (rig.now() - *first_play) / kGames;
  RecordProperty("beginner_ms", std::to_string(mean.count()));
  RecordProperty("wins", std::to_string(rig.books().totals.wins));
  EXPECT_GT(rig.books().totals.wins, kGames / 3);
  EXPECT_LE(mean, Millis(40'000));
}

}  // namespace
}  // namespace lastcup
