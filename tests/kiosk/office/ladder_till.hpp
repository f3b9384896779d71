#pragma once

#include "office/audit.hpp"
#include "support/till.hpp"

namespace lastcup {

/// A trinket, a plush toy and a bear, at 3.00 a climb or three for 8.00.
class LadderTill : public Till {
 public:
  LadderTill() : Till(std::string(kLadderBooth) + "bundles = [{ games = 3, price = 8.00 }]\n") {}

  /// Begins a climb and wins so many rungs of it.
  void win_rungs(int rungs) {
    start(kWinnable);
    play_the_rung();
    if (rungs > 1) go_on(kWinnable, Side::Player);
    if (rungs > 2) go_on(kHopeless, Side::House);
  }

  void go_on(const Position& deal, Side starter) {
    send(GoOn{deal, starter});
    play_the_rung();
  }

  void play_the_rung() {
    while (!match().round().is_over())
      send(Play{*match().round().game().house_move(match().round().position)});
  }

  std::string faults() const { return audit_command(read()).figures["faults"].dump(); }
};

}  // namespace lastcup
