#include "fit/sampler.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace lastcup {

void MixtureSampler::step() {
  Attribution attribution = likelihood_.attribute(mixture_);
  // With all shares equally likely beforehand, a kind's is in proportion to a sum of exponential
  // draws: one for each of its games, and one more.
  ByKind sums{};
  for (std::size_t k = 0; k < mixture_.size(); ++k) sums[k] = -std::log(uniform());
  owners_.clear();
  for (ByKind& game : attribution.games) {
    const std::size_t owner = owners_.emplace_back(pick(std::span(game).first(mixture_.size())));
    game = {};
    game[owner] = 1;
    sums[owner] -= std::log(uniform());
  }
  for (std::size_t k = 0; k < mixture_.size(); ++k) {
    mixture_[k] = draw_skill(likelihood_.gains(attribution, k));
    mixture_[k].share = sums[k] / std::reduce(sums.begin(), sums.end());
  }
}

Component MixtureSampler::counterpart(const Attribution& known, std::size_t kind) const {
  ByKind games{};
  ByKind likeness{};
  for (std::size_t g = 0; g < owners_.size(); ++g) {
    ++games[owners_[g]];
    likeness[owners_[g]] += known.games[g][kind];
  }
  // As a cosine, or the largest kind would be everybody's counterpart.
  for (std::size_t k = 0; k < games.size(); ++k) likeness[k] /= std::sqrt(std::max(games[k], 1.0));
  return mixture_[static_cast<std::size_t>(std::ranges::max_element(likeness) - likeness.begin())];
}

double MixtureSampler::uniform() const {
  constexpr int kSteps = 1 << 30;
  return (draw_({0, kSteps - 1}) + 0.5) / kSteps;
}

std::size_t MixtureSampler::pick(std::span<const double> weights) const {
  double left = uniform() * std::reduce(weights.begin(), weights.end());
  std::size_t i = 0;
  for (; i + 1 < weights.size() && left >= weights[i]; ++i) left -= weights[i];
  return i;
}

Component MixtureSampler::draw_skill(SkillGrid gains) const {
  constexpr double kNegligible = -20;
  double most = 0;
  for (const auto& row : gains) most = std::max(most, std::ranges::max(row));
  std::vector<double> sights;
  for (auto& row : gains) {
    for (double& gain : row) gain = gain - most < kNegligible ? 0 : std::exp(gain - most);
    // Beforehand, short sights are the likelier. The longest stands for all beyond it too.
    const double prior = &row == &gains.back() ? 1 : 1 / (static_cast<double>(sights.size()) + 2);
    sights.push_back(prior * std::reduce(row.begin(), row.end()));
  }
  const std::size_t sight = pick(sights);
  return {.sight = static_cast<int>(sight), .slip_step = pick(gains[sight])};
}

}  // namespace lastcup
