// Who wins the pebble game, for sizes far beyond those that a booth deals.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "base/job.hpp"

namespace lastcup {

inline constexpr int kMostPebblesSolved = 255;

struct FirstMoveVerdict {
  int part = 0;
  /// Every game after it ends in a win, whatever either side does.
  bool automatic = false;
};

struct Solution {
  bool first_player_wins = false;
  bool has_automatic_win = false;
  /// Only if asked for.
  std::vector<FirstMoveVerdict> winning_moves;
};

/// The number of positions of n pebbles. The solver keeps two bits for each.
std::uint64_t positions_of(int pebbles);
inline std::uint64_t solver_bytes(int pebbles) { return positions_of(pebbles) / 4 + 1; }

/// Advances `progress` by positions_of(pebbles) in all. Nothing if interrupted.
std::optional<Solution> solve_pebbles(int pebbles, bool every_first_move, Progress& progress);

}  // namespace lastcup
