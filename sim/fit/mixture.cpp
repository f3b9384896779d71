#include "fit/mixture.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "games/draw.hpp"

namespace lastcup {
namespace {

constexpr std::size_t kMostKinds = 4;
constexpr std::size_t kSlipSteps = 200;
constexpr Count kResamples = 120;
/// Half the 95% point of chi-squared with one degree of freedom.
constexpr double kLikelihoodDrop = 1.92;

struct Component {
  double share = 1;
  int sight = 0;
  std::size_t slip_step = kSlipSteps / 10;
};

struct Mixture {
  std::vector<Component> kinds;
  double log_likelihood = -HUGE_VAL;
};

double slip_of(std::size_t step) { return static_cast<double>(step) / kSlipSteps; }

/// Expectation and maximisation, with sight and slip on a grid.
class Estimator {
 public:
  explicit Estimator(const Evidence& evidence) : evidence_(evidence) {
    for (const Decision& decision : evidence.decisions) {
      longest_ = std::max(longest_, decision.longest_remainder);
      std::vector<double>& logs = log_chances_.emplace_back();
      for (std::size_t step = 0; step <= kSlipSteps; ++step) {
        // Never quite zero, so that one slip does not rule a kind out beyond recall.
        const double wrong = std::max(slip_of(step), 1e-6) * decision.losing_share;
        logs.push_back(std::log(decision.right ? 1 - wrong : wrong));
      }
    }
  }

  int longest() const { return longest_; }

  /// `weights` say how often each game counts.
  Mixture improve(Mixture mixture, const std::vector<double>& weights, int most_rounds) const {
    for (int round = 0;; ++round) {
      const Expectation expected = expect(mixture.kinds, weights);
      const double gain =
          expected.log_likelihood - std::exchange(mixture.log_likelihood, expected.log_likelihood);
      if (round == most_rounds || (round > 0 && gain < 1e-3)) return mixture;
      for (std::size_t k = 0; k < mixture.kinds.size(); ++k)
        mixture.kinds[k] = maximise(expected.kinds[k], std::reduce(weights.begin(), weights.end()));
    }
  }

 private:
  /// The part of the evidence that is one kind's.
  struct Portion {
    std::vector<double> decisions;
    double games = 0;
  };
  struct Expectation {
    std::vector<Portion> kinds;
    double log_likelihood = 0;
  };

  Expectation expect(const std::vector<Component>& kinds,
                     const std::vector<double>& weights) const {
    std::vector<std::vector<double>> chances(kinds.size());
    for (std::size_t k = 0; k < kinds.size(); ++k)
      for (std::size_t d = 0; d < log_chances_.size(); ++d) {
        const bool sees = evidence_.decisions[d].longest_remainder <= kinds[k].sight;
        chances[k].push_back(std::exp(log_chances_[d][sees ? kinds[k].slip_step : kSlipSteps]));
      }
    Expectation expected{
        std::vector(kinds.size(), Portion{std::vector<double>(log_chances_.size())})};
    for (std::size_t g = 0; g < weights.size(); ++g) {
      if (weights[g] == 0) continue;
      const GameEvidence& game = evidence_.games[g];
      std::array<double, kMostKinds> joint{};
      for (std::size_t k = 0; k < kinds.size(); ++k) {
        joint[k] = kinds[k].share;
        for (const std::size_t d : game.decisions) joint[k] *= chances[k][d];
      }
      const double total = std::reduce(joint.begin(), joint.end());
      expected.log_likelihood += weights[g] * std::log(total);
      for (std::size_t k = 0; k < kinds.size(); ++k) {
        const double part = weights[g] * joint[k] / total;
        Portion& portion = expected.kinds[k];
        portion.games += part;

        for (const std::size_t d : game.decisions) portion.decisions[d] += part;
      }
    }
    return expected;
  }

  Component maximise(const Portion& portion, double all_games) const {
    // What seeing the decisions of each length gains over guessing them, for each slip.
    std::vector gains(static_cast<std::size_t>(longest_) + 1, std::vector<double>(kSlipSteps + 1));
    for (std::size_t d = 0; d < log_chances_.size(); ++d) {
      std::vector<double>& gain =
          gains[static_cast<std::size_t>(evidence_.decisions[d].longest_remainder)];
      for (std::size_t step = 0; step <= kSlipSteps; ++step)
        gain[step] += portion.decisions[d] * (log_chances_[d][step] - log_chances_[d][kSlipSteps]);
    }
    Component best{.share = portion.games / all_games};
    double most = 0;
    for (std::size_t sight = 1; sight < gains.size(); ++sight)
      for (std::size_t step = 0; step <= kSlipSteps; ++step)
        if ((gains[sight][step] += gains[sight - 1][step]) > most) {
          most = gains[sight][step];
          best.sight = static_cast<int>(sight);
          best.slip_step = step;
        }
    return best;
  }

  const Evidence& evidence_;
  int longest_ = 0;
  std::vector<std::vector<double>> log_chances_;  // by decision and slip
};

/// Adds one kind at a time, trying each from several starts, for as long as that pays.
Mixture best_mixture(const Estimator& estimator, const std::vector<double>& once, Count telling,
                     const Run& run) {
  const double price_of_a_kind = 1.5 * std::log(static_cast<double>(telling));
  Mixture best = estimator.improve({{Component()}}, once, 2);
  while (best.kinds.size() < kMostKinds) {
    std::vector<Mixture> tries;
    for (const double reach : {0.08, 0.15, 0.25, 0.4, 0.6, 1.0}) {
      Mixture& start = tries.emplace_back(best);
      for (Component& kind : start.kinds) kind.share *= 0.75;
      start.kinds.push_back(
          {.share = 0.25, .sight = static_cast<int>(std::ceil(reach * estimator.longest()))});
    }
    in_parallel(std::ssize(tries), run, [&](Count i) {
      Mixture& start = tries[static_cast<std::size_t>(i)];
      start = estimator.improve(start, once, 200);
    });
    const Mixture larger = std::ranges::max(tries, {}, &Mixture::log_likelihood);
    if (larger.log_likelihood < best.log_likelihood + price_of_a_kind) break;
    best = larger;
  }
  std::ranges::stable_sort(best.kinds, {}, &Component::sight);
  return best;
}

template <class Measure>
Interval middle_95(const std::vector<Mixture>& resamples, std::size_t kind, Measure measure) {
  std::vector<double> values;
  values.reserve(resamples.size());
  for (const Mixture& mixture : resamples) values.push_back(measure(mixture.kinds[kind]));
  std::ranges::sort(values);
  const std::size_t tail = (values.size() - 1) / 40;
  return {values[tail], values[values.size() - 1 - tail]};
}

}  // namespace

std::vector<FittedKind> fit_crowd(const Evidence& evidence, const Run& run) {
  const Estimator estimator(evidence);
  const std::vector<double> once(evidence.games.size(), 1);
  const Mixture best = best_mixture(estimator, once, evidence.telling_games(), run);

  std::vector<Mixture> resamples(kResamples, best);
  Progress progress(run.job, "Resampling", kResamples);
  in_parallel(kResamples, run, [&](Count i) {
    const Draw draw = seeded_draw(run.seed, static_cast<std::uint64_t>(i));
    std::vector<double> weights(once.size());
    for (std::size_t n = 0; n < once.size(); ++n)
      ++weights[static_cast<std::size_t>(draw({0, static_cast<int>(once.size()) - 1}))];
    resamples[static_cast<std::size_t>(i)] = estimator.improve(best, weights, 60);
    progress.advance(1);
  });

  std::vector<FittedKind> fitted;
  for (std::size_t k = 0; k < best.kinds.size(); ++k) {
    const Component& kind = best.kinds[k];
    // Resampling cannot show that few games ever reached the end still won. The likelihood can.
    const Interval resampled = middle_95(resamples, k, [](const Component& c) { return c.sight; });
    Range sights{static_cast<int>(resampled.low), static_cast<int>(resampled.high)};
    Interval slips =
        middle_95(resamples, k, [](const Component& c) { return slip_of(c.slip_step); });
    const auto is_plausible = [&](int sight, std::size_t slip_step) {
      Mixture changed = best;
      changed.kinds[k].sight = sight;
      changed.kinds[k].slip_step = slip_step;
      return estimator.improve(changed, once, 0).log_likelihood >
             best.log_likelihood - kLikelihoodDrop;
    };
    for (int sight = 0; sight <= estimator.longest(); ++sight)
      if (is_plausible(sight, kind.slip_step))
        sights = {std::min(sights.low, sight), std::max(sights.high, sight)};
    for (std::size_t step = 0; step <= kSlipSteps; ++step)
      if (is_plausible(kind.sight, step))
        slips = {std::min(slips.low, slip_of(step)), std::max(slips.high, slip_of(step))};
    const bool sees_all =
        sights.high >= estimator.longest() && kind.sight > estimator.longest() / 2;
    if (sights.high >= estimator.longest()) sights.high = Player::kSeesAll;
    fitted.push_back({kind.share,
                      {sees_all ? Player::kSeesAll : kind.sight, slip_of(kind.slip_step)},
                      middle_95(resamples, k, [](const Component& c) { return c.share; }),
                      sights,
                      slips});
  }
  return fitted;
}

}  // namespace lastcup
