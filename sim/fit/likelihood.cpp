#include "fit/likelihood.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace lastcup {

Likelihood::Likelihood(const Evidence& evidence)
    : evidence_(evidence), longest_(evidence.longest_remainder()) {
  for (const Decision& decision : evidence.decisions) {
    auto& logs = log_chances_.emplace_back();
    for (std::size_t step = 0; step <= kSlipSteps; ++step) {
      // Never quite zero, so that one slip does not rule a kind out beyond recall.
      const double wrong =
          std::max(Component{.slip_step = step}.slip(), 1e-6) * decision.losing_share;
      logs[step] = std::log(decision.right ? 1 - wrong : wrong);
    }
  }
}

Attribution Likelihood::attribute(const Mixture& mixture) const {
  ByKind shares{};
  std::vector<ByKind> chances(log_chances_.size());
  for (std::size_t k = 0; k < mixture.size(); ++k) {
    shares[k] = mixture[k].share;
    for (std::size_t d = 0; d < chances.size(); ++d) {
      const bool sees = evidence_.decisions[d].longest_remainder <= mixture[k].sight;
      chances[d][k] = std::exp(log_chances_[d][sees ? mixture[k].slip_step : kSlipSteps]);
    }
  }
  Attribution attribution;
  attribution.games.reserve(evidence_.games.size());
  for (const GameEvidence& game : evidence_.games) {
    ByKind joint = shares;
    for (const std::size_t d : game.decisions)
      for (std::size_t k = 0; k < joint.size(); ++k) joint[k] *= chances[d][k];
    const double total = std::reduce(joint.begin(), joint.end());
    for (double& part : joint) part /= total;
    attribution.games.push_back(joint);
    attribution.log_likelihood += std::log(total);
  }
  return attribution;
}

SkillGrid Likelihood::gains(const Attribution& attribution, std::size_t kind) const {
  std::vector<double> times(log_chances_.size());
  for (std::size_t g = 0; g < attribution.games.size(); ++g)
    if (const double part = attribution.games[g][kind]; part > 0)
      for (const std::size_t d : evidence_.games[g].decisions) times[d] += part;

  // First for the decisions of each length alone; a sight then takes in all that are shorter.
  SkillGrid grid(static_cast<std::size_t>(longest_) + 1);
  for (std::size_t d = 0; d < times.size(); ++d) {
    if (times[d] == 0) continue;
    auto& row = grid[static_cast<std::size_t>(evidence_.decisions[d].longest_remainder)];
    const double guessing = log_chances_[d][kSlipSteps];
    for (std::size_t step = 0; step <= kSlipSteps; ++step)
      row[step] += times[d] * (log_chances_[d][step] - guessing);
  }
  for (std::size_t sight = 1; sight < grid.size(); ++sight)
    for (std::size_t step = 0; step <= kSlipSteps; ++step)
      grid[sight][step] += grid[sight - 1][step];
  return grid;
}

}  // namespace lastcup
