#include "support/gallery.hpp"

namespace lastcup {
namespace {

TEST_P(Gallery, LadderOnTrust) {
  Rig rig(toml(std::string(kShortLadder) +
               "payment = 'trust'\nbundles = [{ games = 3, price = 5.00 }]"),
          canvas());
  rig.wait(Millis(3600));
  look(rig, "ladder-attract");
  rig.tap("rules");
  look(rig, "ladder-rules");
  rig.start({1});
  rig.play_the_rung();
  rig.wait(Millis(1400));
  look(rig, "ladder-won-1");
  rig.go_on({4, 6, 3});
  rig.touch(Touch::Phase::Down, 1, {5, 400});
  rig.touch(Touch::Phase::Up, 1, {5, 400});
  rig.wait(Millis(600));
  look(rig, "ladder-glove");
  const Sweep sweep = sweep_for(rig.kiosk(), rig.match().round(), {1, 2});
  rig.touch(Touch::Phase::Down, 1, sweep.from);
  rig.touch(Touch::Phase::Move, 1, sweep.to);
  look(rig, "ladder-drag");
  rig.touch(Touch::Phase::Up, 1, sweep.from);
  rig.play_the_rung();
  rig.go_on({1});
  rig.play_the_rung();
  rig.wait(Millis(1400));
  look(rig, "ladder-champion");
  rig.session().send(Pause{});
  rig.session().send(CountStock{0, 1});
  rig.tap("done");
  look(rig, "ladder-paused");
}

TEST_P(Gallery, LadderOfFive) {
  Rig rig(toml(fmt::format("[game]\nstacks = [1, 3]\ncups = [1, 9]\nlifelines = 1\n[[rung]]\n"
                           "[[rung]]\nprize = '{}'\ncost = 1\n[[rung]]\nprize = 'Lollipop'\n"
                           "cost = 1\n[[rung]]\nprize = 'Kite'\ncost = 1\n{}"
                           "bundles = [{{ games = 5, price = 4.75 }}, {{ games = 9, price = 8 }}]",
                           kLongPrize, kCoinBooth)),
          canvas());
  rig.pay(19);
  look(rig, "five-attract");
  rig.tap("rules");
  look(rig, "five-rules");
  rig.start({1});
  for (int rung = 1; rung < 3; ++rung) {
    rig.play_the_rung();
    rig.go_on({1});
  }
  rig.play_the_rung();
  rig.wait(Millis(1400));
  look(rig, "five-won-3");
  rig.go_on({3});
  look(rig, "five-play");
  rig.play_the_rung();
  rig.wait(Millis(1400));
  look(rig, "five-kept");
}

TEST_P(Gallery, LadderForGlory) {
  Rig rig(toml("[game]\nkind = 'pebbles'\npebbles = 11\n[[rung]]\npebbles = [12, 21]"), canvas());
  rig.wait(Millis(3000));
  look(rig, "glory-attract");
  rig.start({11});
  const Sweep sweep = sweep_for(rig.kiosk(), rig.match().round(), {0, 3});
  rig.touch(Touch::Phase::Down, 1, sweep.from);
  rig.frame({Touch{Touch::Phase::Move, 1, sweep.to}}, Millis(300));
  look(rig, "glory-drag");
  rig.touch(Touch::Phase::Up, 1, sweep.to);
  rig.wait(Millis(1600));
  rig.play_the_rung();
  rig.wait(Millis(1400));
  rig.tap("stop");
  rig.wait(Millis(1400));
  look(rig, "glory-win");
}

}  // namespace
}  // namespace lastcup
