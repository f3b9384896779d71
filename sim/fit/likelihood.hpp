// How likely the recorded moves are under a mix of players. Each game is one player's, of one kind.
#pragma once

#include <array>

#include "fit/evidence.hpp"

namespace lastcup {

/// Slips are tried in steps of one part in this many.
inline constexpr std::size_t kSlipSteps = 200;
inline constexpr std::size_t kMostFittedKinds = 4;

/// One kind of player in a mix.
struct Component {
  double share = 1;
  int sight = 0;
  std::size_t slip_step = kSlipSteps / 10;

  double slip() const { return static_cast<double>(slip_step) / kSlipSteps; }
};

using Mixture = std::vector<Component>;

/// A number for each kind of a mix, which may hold one more than is ever fitted.
using ByKind = std::array<double, kMostFittedKinds + 1>;

/// Whose each game was.
struct Attribution {
  std::vector<ByKind> games;  // the chances, which add up to 1 for a game
  double log_likelihood = 0;
};

/// A number for each sight, and within it for each slip.
using SkillGrid = std::vector<std::array<double, kSlipSteps + 1>>;

class Likelihood {
 public:
  explicit Likelihood(const Evidence& evidence);

  int longest() const { return longest_; }

  Attribution attribute(const Mixture& mixture) const;
  /// What each skill adds to the log likelihood of one kind's games, over pure guessing.
  SkillGrid gains(const Attribution& attribution, std::size_t kind) const;

 private:
  const Evidence& evidence_;
  int longest_;
  std::vector<SkillGrid::value_type> log_chances_;  // by decision and slip
};

}  // namespace lastcup
