#include "support/gallery.hpp"

namespace lastcup {
namespace {

TEST_P(Gallery, FreePlay) {
  Rig rig(toml(""), canvas(), false);
  rig.wait(Millis(3000));
  look(rig, "attract-free");
  rig.tap("lab");
  look(rig, "lab-empty");
  rig.tap("lab.deal_1", "lab.deal_100", "lab.deal_10000");
  look(rig, "lab");
  rig.tap("home", "lesson");
  look(rig, "lesson-1");
  rig.tap("pile 0", "pile 1", "pile 2");
  look(rig, "lesson-1-solved");
  int step = 0;
  for (const Move answer : {Move{0, 2}, Move{2, 2}, Move{2, 1}}) {
    rig.tap(fmt::format("next {}", step++));
    rig.play({step == 3 ? 1U : 0U, 1});
    look(rig, fmt::format("lesson-{}", step + 1));
    rig.play(answer);
    look(rig, fmt::format("lesson-{}-solved", step + 1));
  }
  rig.start({3, 3, 4});
  look(rig, "play-keys");
  rig.play_best();
  rig.wait(Millis(1500));
  look(rig, "win-free");
  rig.tap("done");
  rig.start({3, 3, 3});
  rig.play_best();
  rig.tap("review");
  look(rig, "review-unwinnable");
}

TEST_P(Gallery, PaidGames) {
  Rig rig(toml(fmt::format(
              "[game]\nlifelines = 1\n[money]\npayment = \"coins\"\n[prize]\nname = \"{0}\"\n"
              "[consolation]\nname = \"{0}\"",
              kLongPrize)),
          canvas());
  rig.pay(1);
  rig.wait(Millis(4000));
  look(rig, "attract-paid");
  rig.tap("rules");
  look(rig, "rules");
  rig.pay(15);
  rig.start({11, 4, 9, 7, 6});
  rig.choose({0, 2});
  look(rig, "play-chosen");
  rig.play({1, 2});
  look(rig, "play-lifeline");
  rig.play({0, 2});
  look(rig, "play-house-moved");
  rig.wait(Millis(50'000));
  look(rig, "play-hurry");
  while (std::ranges::count(rig.match().round().position, 0) < 4)
    rig.play(*rig.match().round().game().house_move(rig.match().round().position));
  look(rig, "play-last-stack");
  rig.play_best();
  rig.wait(Millis(2500));
  look(rig, "win");
  rig.tap("done");
  rig.start({3, 3, 4});
  rig.play_best();
  rig.wait(Millis(1500));
  rig.tap("done");
  rig.wait(Millis(1500));
  look(rig, "attract-streak");
  rig.start({5, 3, 7});
  rig.play({1, 1});
  rig.play({0, 1});
  rig.play(rig.match().round().game().moves(rig.match().round().position).back());
  rig.play_best();
  look(rig, "loss");
  rig.tap("review");
  look(rig, "review");
  rig.unlock(kAttendantPin);
  rig.tap("Replays", "slip");
  look(rig, "staff-losing-move");
  rig.tap("back");
  rig.start({3, 3, 3});
  rig.wait(Millis(60'000));
  look(rig, "walked-away");
  rig.session().send(CountStock{2});
  rig.tap("done");
  look(rig, "attract-sold-out");
  const ScratchFolder away;  // a ledger that is only deleted may be mended before it shows
  std::filesystem::rename(rig.folder().path, away.path() / "booth");
  ASSERT_TRUE(rig.eventually([&] { return rig.screen() == "out-of-order"; }));
  look(rig, "out-of-order");
}

TEST_P(Gallery, LargestDeal) {
  Rig rig(toml("[game]\nstacks = 7\ncups = [1, 15]\nfirst_move = \"choice\"\nlifelines = 9\n"
               "[money]\npayment = \"attendant\"\ntoken = \"ride ticket\"\nticket_price = 1.25"),
          canvas());
  rig.wait(Millis(1500));
  look(rig, "attract-tokens");
  rig.tap("staff");
  for (int tries = 0; tries < PinGate::kFreeTries; ++tries) {
    rig.type("0000");
    rig.await_the_finding();
  }
  rig.type("0000");
  look(rig, "staff-pin-wait");
  rig.tap("back");
  rig.session().send(Sell{2});
  rig.start({15, 15, 1, 14, 15, 15, 13});
  look(rig, "play-choice");
  rig.tap("play.house_starts");
  rig.wait(Millis(1000));
  rig.choose({3, 2});
  look(rig, "play-largest");
}

TEST_P(Gallery, Pebbles) {
  Rig rig(toml("[game]\nkind = \"pebbles\"\npebbles = [11, 63]\nlifelines = 1"), canvas());
  rig.wait(Millis(5200));
  look(rig, "pebbles-attract");
  rig.tap("rules");
  look(rig, "pebbles-rules");
  rig.start({11});
  rig.choose({0, 4});
  look(rig, "pebbles-chosen");
  rig.play({0, 4});
  look(rig, "pebbles-lifeline");
  rig.play({0, 3});
  rig.tap("pile 2");
  rig.touch(Touch::Phase::Down, 1, rig.place_of("cut"));
  rig.touch(Touch::Phase::Move, 1, {0, 0});
  look(rig, "pebbles-in-the-way");
  rig.play_best();
  rig.start({63});
  rig.choose({0, 20});
  look(rig, "pebbles-largest");
  for (int turn = 0; rig.books().in_play(); ++turn) {
    const Match& match = rig.match();
    look(rig, fmt::format("pebbles-turn-{}", turn));
    rig.play(match.round().held_back ? *match.round().game().house_move(match.round().position)
                                     : match.round().game().moves(match.round().position).back());
  }
  rig.start({39});
  while (rig.books().in_play()) {
    const Match& match = rig.match();
    const std::vector<Move> moves = match.round().game().moves(match.round().position);
    const auto losing = std::ranges::find_if(
        moves, [&](Move move) { return !match.round().game().wins(match.round().position, move); });
    rig.play(match.round().held_back || losing == moves.end()
                 ? *match.round().game().house_move(match.round().position)
                 : *losing);
  }
  rig.tap("review");
  look(rig, "pebbles-review");
  rig.unlock();
  rig.tap("Replay or void", "later move", "later move", "later move");
  look(rig, "pebbles-replay");
  rig.tap("back", "Settings", "Game");
  look(rig, "pebbles-settings");
}

INSTANTIATE_TEST_SUITE_P(Screens, Gallery,
                         testing::Combine(testing::Values(Vec{800, 480}, Vec{1920, 1080},
                                                          Vec{1080, 1920}),
                                          testing::Values("en", "es")),
                         [](const auto& info) {
                           const Vec size = std::get<0>(info.param);
                           return fmt::format("{}x{}_{}", size.x, size.y, std::get<1>(info.param));
                         });

}  // namespace
}  // namespace lastcup
