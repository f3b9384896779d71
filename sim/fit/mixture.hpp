// The mix of players that makes the recorded moves likeliest.
#pragma once

#include "engine/blocks.hpp"
#include "fit/likelihood.hpp"

namespace lastcup {

struct BestMixtures {
  /// As many kinds as the Bayesian information criterion supports, by rising sight.
  Mixture chosen;
  /// The likeliest with one kind more. The games do not prove it, and may not rule it out.
  Mixture rival;
};

BestMixtures best_mixtures(const Likelihood& likelihood, Count telling_games, const Run& run);

}  // namespace lastcup
