// The crowd that makes the recorded moves likeliest. Each game is one player's, of one kind.
#pragma once

#include "engine/blocks.hpp"
#include "fit/evidence.hpp"
#include "odds/player.hpp"

namespace lastcup {

struct FittedKind {
  double share = 0;  // of the games
  Player player;

  // 95% intervals.
  Interval share_interval;
  Range sight_interval;
  Interval slip_interval;
};

/// Up to four kinds, as many as the Bayesian information criterion supports, by rising sight.
/// A sight that covers every recorded decision is given as unlimited.
std::vector<FittedKind> fit_crowd(const Evidence& evidence, const Run& run);

}  // namespace lastcup
