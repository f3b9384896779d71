#pragma once

#include "books/match.hpp"
#include "ui/ui.hpp"

namespace lastcup {

void throw_confetti(Ui& ui, Millis time, Box kept_clear, int flakes = 90);

/// Rays behind the middle of the stage.
void shine_on(Ui& ui, Vec centre);

/// The more rungs won, the more of everything: confetti, then balloons, then fireworks.
void celebrate_climb(Ui& ui, const Match& match, Millis time, Box kept_clear);

inline bool reached_the_top(const Match& match) {
  return match.rungs_won() > 1 && match.rungs_won() == match.dealt.ladder.size();
}

}  // namespace lastcup
