// The kinds of player in a ledger, and what its games leave open about them.
#pragma once

#include "engine/blocks.hpp"
#include "fit/evidence.hpp"
#include "odds/player.hpp"

namespace lastcup {

struct FittedKind {
  double share = 0;  // of the games
  Player player;

  // 95% intervals, which allow for one more kind than was fitted.
  Interval share_interval;
  Range sight_interval;
  Interval slip_interval;

  /// Nothing if this kind made too few moves.
  std::optional<double> move_s;
};

/// Up to four kinds, by rising sight. A sight that covers every recorded decision is given as
/// unlimited. Throws Stopped.
std::vector<FittedKind> fit_skills(const Evidence& evidence, const Run& run);

}  // namespace lastcup
