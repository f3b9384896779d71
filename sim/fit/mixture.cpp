#include "fit/mixture.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace lastcup {
namespace {

struct ScoredMixture {
  Mixture kinds;
  double log_likelihood = -HUGE_VAL;
};

Component likeliest_kind(const Likelihood& likelihood, const Attribution& attribution,
                         std::size_t kind) {
  Component best{.share = 0};
  for (const ByKind& game : attribution.games) best.share += game[kind];
  best.share /= static_cast<double>(attribution.games.size());
  const SkillGrid gains = likelihood.gains(attribution, kind);
  double most = 0;
  for (std::size_t sight = 1; sight < gains.size(); ++sight)
    for (std::size_t step = 0; step <= kSlipSteps; ++step)
      if (gains[sight][step] > most) {
        most = gains[sight][step];
        best.sight = static_cast<int>(sight);
        best.slip_step = step;
      }
  return best;
}

/// Expectation and maximisation, until a round gains next to nothing.
ScoredMixture improved(const Likelihood& likelihood, Mixture kinds) {
  constexpr int kMostRounds = 200;
  double before = -HUGE_VAL;
  for (int round = 0;; ++round) {
    const Attribution attribution = likelihood.attribute(kinds);
    const double now = attribution.log_likelihood;
    if (round == kMostRounds || now - std::exchange(before, now) < 1e-3) return {kinds, now};
    for (std::size_t k = 0; k < kinds.size(); ++k)
      kinds[k] = likeliest_kind(likelihood, attribution, k);
  }
}

/// The new kind is tried from several starts, since each finds only the nearest peak.
ScoredMixture with_another_kind(const Likelihood& likelihood, Mixture kinds, const Run& run) {
  constexpr std::array kReaches{0.08, 0.15, 0.25, 0.4, 0.6, 1.0};
  for (Component& kind : kinds) kind.share *= 0.75;
  std::array<ScoredMixture, kReaches.size()> tries;
  in_parallel(std::ssize(tries), run, [&](Count number) {
    const auto i = static_cast<std::size_t>(number);
    Mixture start = kinds;
    start.push_back(
        {.share = 0.25, .sight = static_cast<int>(std::ceil(kReaches[i] * likelihood.longest()))});
    tries[i] = improved(likelihood, start);
  });
  run.job.throw_if_stopped();
  return std::ranges::max(tries, {}, &ScoredMixture::log_likelihood);
}

}  // namespace

BestMixtures best_mixtures(const Likelihood& likelihood, Count telling_games, const Run& run) {
  const double price_of_a_kind = 1.5 * std::log(static_cast<double>(telling_games));
  ScoredMixture best = improved(likelihood, {Component()});
  ScoredMixture larger = with_another_kind(likelihood, best.kinds, run);
  while (best.kinds.size() < kMostFittedKinds &&
         larger.log_likelihood >= best.log_likelihood + price_of_a_kind) {
    best = larger;
    larger = with_another_kind(likelihood, best.kinds, run);
  }
  std::ranges::stable_sort(best.kinds, {}, &Component::sight);
  return {best.kinds, larger.kinds};
}

}  // namespace lastcup
