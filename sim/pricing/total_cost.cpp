#include "pricing/total_cost.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace lastcup {
namespace {

constexpr std::size_t kMostGridPoints = 2048;
constexpr double kNegligibleChance = 1e-11;

double micros_of(Money amount) { return static_cast<double>(amount.in_micros()); }

/// Adds `weight` times `from` to `to`, so many places along.
void add_shifted(std::vector<double>& to, const std::vector<double>& from, std::size_t places,
                 double weight) {
  if (weight == 0) return;
  to.resize(std::max(to.size(), from.size() + places));
  for (std::size_t i = 0; i < from.size(); ++i) to[places + i] += weight * from[i];
}

}  // namespace

TotalCost::TotalCost(std::vector<Payout> payouts, Count games) : payouts_(std::move(payouts)) {
  std::erase_if(payouts_, [](const Payout& payout) { return payout.chance <= 0; });
  std::ranges::sort(payouts_, {}, &Payout::cost);
  std::int64_t common = 0;
  for (const Payout& payout : payouts_)
    common = std::gcd(common, (payout.cost - payouts_.front().cost).in_micros());
  step_ = std::max(static_cast<double>(common), step_);
  while (micros_of(payouts_.back().cost - payouts_.front().cost) > step_ * kMostGridPoints)
    step_ *= 2;

  const auto wanted = static_cast<std::uint64_t>(games);
  for (std::uint64_t bit = std::bit_floor(wanted); bit > 0; bit /= 2) {
    double_the_games();
    if ((wanted & bit) != 0) add_a_game();
  }
}

void TotalCost::add_a_game() {
  const Money cheapest = payouts_.front().cost;
  std::vector<double> next;
  for (const Payout& payout : payouts_) {
    double whole = 0;
    const double part = std::modf(micros_of(payout.cost - cheapest) / step_, &whole);
    add_shifted(next, chances_, static_cast<std::size_t>(whole), payout.chance * (1 - part));
    add_shifted(next, chances_, static_cast<std::size_t>(whole) + 1, payout.chance * part);
  }
  chances_ = std::move(next);
  lowest_ += micros_of(cheapest);
  ++games_;
  tidy();
}

void TotalCost::double_the_games() {
  std::vector<double> next;
  for (std::size_t i = 0; i < chances_.size(); ++i) add_shifted(next, chances_, i, chances_[i]);
  chances_ = std::move(next);
  lowest_ *= 2;
  games_ *= 2;
  tidy();
}

void TotalCost::tidy() {
  const auto counts = [](double chance) { return chance > kNegligibleChance; };
  while (!counts(chances_.back())) chances_.pop_back();
  const auto first = std::ranges::find_if(chances_, counts);
  lowest_ += step_ * static_cast<double>(first - chances_.begin());
  chances_.erase(chances_.begin(), first);
  for (; chances_.size() > kMostGridPoints; step_ *= 2) {
    std::vector<double> coarser(chances_.size() / 2 + 1);
    for (std::size_t i = 0; i < chances_.size(); ++i) {
      coarser[i / 2] += chances_[i] / 2;
      coarser[(i + 1) / 2] += chances_[i] / 2;
    }
    chances_ = std::move(coarser);
  }
  // Doubling the games doubles whatever has been dropped, so it must not be left to add up.
  const double all = std::reduce(chances_.begin(), chances_.end());
  for (double& chance : chances_) chance /= all;
}

double TotalCost::chance_of_at_least(Money a_game) const {
  const double first =
      std::ceil((micros_of(a_game) * static_cast<double>(games_) - lowest_) / step_);
  const double skipped = std::clamp(first, 0.0, static_cast<double>(chances_.size()));
  return std::reduce(chances_.begin() + static_cast<std::ptrdiff_t>(skipped), chances_.end());
}

double TotalCost::quantile(double level) const {
  std::size_t point = 0;
  for (double seen = chances_[0]; seen < level && point + 1 < chances_.size();)
    seen += chances_[++point];
  return (lowest_ + step_ * static_cast<double>(point)) / Money::kMicrosPerUnit;
}

}  // namespace lastcup
