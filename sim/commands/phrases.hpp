// Wording that several commands share.
#pragma once

#include "base/fraction.hpp"
#include "engine/blocks.hpp"
#include "money/ladder.hpp"
#include "odds/player.hpp"
#include "report/answer.hpp"

namespace lastcup {

/// "sight 6, slip 0.05".
std::string describe(const Player& player);

/// A sentence on the rules of each rung.
std::string describe(const Ladder& ladder);

/// "20/27", and "1/1" for a certainty.
std::string spelt(const Fraction& fraction);

/// "1 in 622", or a percentage for what is not rare.
std::string how_often(double chance);

/// Ends an answer with its seed, and fails it if the run was cut short.
void sign_off(Answer& answer, const Run& run);

}  // namespace lastcup
