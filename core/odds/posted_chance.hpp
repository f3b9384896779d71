// A chance as players are told it, on the screen and on the sign alike.
#pragma once

#include <cmath>

#include "odds/statistics.hpp"

namespace lastcup {

struct PostedChance {
  enum class Form { InAHundred, OneIn, UnderOneInAMillion };

  Form form = Form::UnderOneInAMillion;
  Count number = 0;
};

/// Rounded so as never to flatter the player.
inline PostedChance posted(double chance) {
  constexpr double kRoundingError = 1e-9;
  if (chance < 1e-6) return {};
  if (chance >= 0.2)
    return {PostedChance::Form::InAHundred, static_cast<Count>(chance * 100 + kRoundingError)};
  return {PostedChance::Form::OneIn, static_cast<Count>(std::ceil(1 / chance - kRoundingError))};
}

}  // namespace lastcup
