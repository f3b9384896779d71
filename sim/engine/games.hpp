#pragma once

#include "engine/blocks.hpp"
#include "engine/round_table.hpp"

namespace lastcup {

/// Deals `games` games and plays each to its last move, the player against the house.
Tally simulate_games(const RoundTable& table, Count games, const Run& run);

}  // namespace lastcup
