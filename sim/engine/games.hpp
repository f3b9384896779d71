#pragma once

#include "engine/blocks.hpp"
#include "engine/round_table.hpp"

namespace lastcup {

/// Deals `games` games and plays each to its last move, the player against the house.
Tally simulate_games(const RoundTable& table, Count games, const Run& run);

/// Each winner of a rung plays the next, so a rung's wins are the climbs that got past it. A job
/// that is stopped leaves only the first rung.
std::vector<Tally> simulate_climbs(const std::vector<RoundTable>& rungs, Count climbs,
                                   const Run& run);

}  // namespace lastcup
