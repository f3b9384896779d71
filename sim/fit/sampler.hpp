// Mixes of players, drawn as often as the recorded moves make them believable.
#pragma once

#include "fit/likelihood.hpp"
#include "games/draw.hpp"

namespace lastcup {

/// Gibbs sampling: draws whose each game was, then each kind's share and skill from its games.
class MixtureSampler {
 public:
  MixtureSampler(const Likelihood& likelihood, Mixture start, Draw draw)
      : likelihood_(likelihood), mixture_(std::move(start)), draw_(std::move(draw)) {}

  void step();

  /// Kinds trade places as they are drawn, so one is known by its games: this is the present kind
  /// whose games are most like those that `known` gives to `kind`.
  Component counterpart(const Attribution& known, std::size_t kind) const;

 private:
  double uniform() const;
  std::size_t pick(std::span<const double> weights) const;
  Component draw_skill(SkillGrid gains) const;

  const Likelihood& likelihood_;
  Mixture mixture_;
  Draw draw_;
  std::vector<std::size_t> owners_;  // the kind of each game
};

}  // namespace lastcup
