#include "fit/skills.hpp"

#include <algorithm>

#include "fit/mixture.hpp"
#include "fit/sampler.hpp"

namespace lastcup {
namespace {

constexpr int kSettlingSteps = 100;
constexpr int kKeptSteps = 600;
/// Half the 95% point of chi-squared with one degree of freedom.
constexpr double kLikelihoodDrop = 1.92;

/// What one kind was at each step of a sampler.
using Trace = std::vector<Component>;

std::vector<Trace> trace_kinds(MixtureSampler sampler, const Attribution& known, std::size_t kinds,
                               Progress& progress) {
  std::vector<Trace> traces(kinds);
  for (int step = -kSettlingSteps; step < kKeptSteps && !progress.stopped(); ++step) {
    sampler.step();
    if (step >= 0)
      for (std::size_t k = 0; k < kinds; ++k) traces[k].push_back(sampler.counterpart(known, k));
    progress.advance(1);
  }
  return traces;
}

void widen(FittedKind& kind, const Component& possible) {
  const auto take_in = [](auto& interval, auto value) {
    interval = {std::min(interval.low, value), std::max(interval.high, value)};
  };
  take_in(kind.share_interval, possible.share);
  take_in(kind.sight_interval, possible.sight);
  take_in(kind.slip_interval, possible.slip());
}

void widen_to_middle_95(FittedKind& kind, Trace trace) {
  const auto ranked = [&](std::size_t rank, auto trait) {
    std::ranges::sort(trace, {}, trait);
    return trace[rank].*trait;
  };
  const std::size_t tail = trace.size() / 40;
  for (const std::size_t rank : {tail, trace.size() - 1 - tail})
    widen(kind, {ranked(rank, &Component::share), ranked(rank, &Component::sight),
                 ranked(rank, &Component::slip_step)});
}

/// One of the chosen kinds, with every sight and slip that is nearly as likely as its own. The
/// middle of a sampler's draws leaves out the ends of a scale, such as a slip of 0.
FittedKind with_likely_skills(const Likelihood& likelihood, const Mixture& chosen, std::size_t k) {
  const Component& best = chosen[k];
  FittedKind kind{best.share,
                  {best.sight, best.slip()},
                  {best.share, best.share},
                  {best.sight, best.sight},
                  {best.slip(), best.slip()}};
  const double least = likelihood.attribute(chosen).log_likelihood - kLikelihoodDrop;
  const auto consider = [&](int sight, std::size_t slip_step) {
    Mixture changed = chosen;
    changed[k] = {best.share, sight, slip_step};
    if (likelihood.attribute(changed).log_likelihood > least) widen(kind, changed[k]);
  };
  for (int sight = 0; sight <= likelihood.longest(); ++sight) consider(sight, best.slip_step);
  for (std::size_t step = 0; step <= kSlipSteps; ++step) consider(best.sight, step);
  if (kind.sight_interval.high == likelihood.longest() && best.sight > likelihood.longest() / 2)
    kind.player.sight = Player::kSeesAll;
  return kind;
}

/// By least squares, one kind at a time. A plain mean by each game's chance of being a kind's would
/// draw the paces together, since many games could be anybody's.
void fit_paces(std::vector<FittedKind>& kinds, const Evidence& evidence, const Attribution& known) {
  constexpr int kRounds = 50;
  constexpr double kFewestMoves = 100;
  const Ratio common = evidence.seconds_a_move();
  if (common.bottom() == 0) return;
  for (int round = 0; round < kRounds; ++round)
    for (std::size_t k = 0; k < kinds.size(); ++k) {
      double excess_s = 0;
      double moves = 0;
      for (std::size_t game = 0; game < evidence.games.size(); ++game) {
        const ByKind& chances = known.games[game];
        double move_s = 0;
        for (std::size_t j = 0; j < kinds.size(); ++j)
          move_s += chances.at(j) * kinds[j].move_s.value_or(common.value());
        excess_s +=
            chances.at(k) * (evidence.games[game].seconds - move_s * evidence.games[game].moves);
        moves += chances.at(k) * chances.at(k) * evidence.games[game].moves;
      }
      if (moves >= kFewestMoves)
        kinds[k].move_s =
            std::max(kinds[k].move_s.value_or(common.value()) + excess_s / moves, 0.0);
    }
}

}  // namespace

std::vector<FittedKind> fit_skills(const Evidence& evidence, const Run& run) {
  const Likelihood likelihood(evidence);
  const BestMixtures best = best_mixtures(likelihood, evidence.telling_games(), run);
  const Attribution known = likelihood.attribute(best.chosen);

  const std::array starts{best.chosen, best.rival};
  std::array<std::vector<Trace>, starts.size()> traces;
  Progress progress(run.job, "Weighing other crowds",
                    starts.size() * (kSettlingSteps + kKeptSteps));
  in_parallel(std::ssize(starts), run, [&](Count number) {
    const auto i = static_cast<std::size_t>(number);
    traces[i] = trace_kinds({likelihood, starts[i], seeded_draw(run.seed, i)}, known,
                            best.chosen.size(), progress);
  });
  run.job.throw_if_stopped();

  std::vector<FittedKind> fitted;
  for (std::size_t k = 0; k < best.chosen.size(); ++k) {
    FittedKind& kind = fitted.emplace_back(with_likely_skills(likelihood, best.chosen, k));
    for (const std::vector<Trace>& of_kinds : traces) widen_to_middle_95(kind, of_kinds[k]);
    if (kind.sight_interval.high == likelihood.longest())
      kind.sight_interval.high = Player::kSeesAll;
  }
  fit_paces(fitted, evidence, known);
  return fitted;
}

}  // namespace lastcup
