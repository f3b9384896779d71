#include "office/deal_census.hpp"

#include <algorithm>

#include "games/game.hpp"

namespace lastcup {
namespace {

/// With fewer expected in a cell, chi-squared is a poor guide so far out in its tail.
constexpr double kLeastExpected = 20;

/// `weights` are in proportion to the chances.
std::optional<double> p_value(std::map<int, double> seen, const std::map<int, double>& weights) {
  double total = 0;
  double total_weight = 0;
  for (const auto& [cell, weight] : weights) {
    total += seen[cell];
    total_weight += weight;
  }
  double statistic = 0;
  for (const auto& [cell, weight] : weights) {
    const double expected = total * weight / total_weight;
    if (expected < kLeastExpected || weights.size() < 2) return std::nullopt;
    statistic += (seen[cell] - expected) * (seen[cell] - expected) / expected;
  }
  return chi_squared_tail(statistic, static_cast<double>(weights.size() - 1));
}

}  // namespace

void DealCensus::Tallies::add(GameKind kind, const Position& deal, double weight) {
  piles[static_cast<int>(deal.size())] += weight;
  for (const int size : deal) sizes[size] += weight;
  first_mover_wins[game_of(kind).mover_wins(deal)] += weight;
}

void DealCensus::add(const Rules& rules, const Position& deal, std::optional<Side> starter) {
  if (rules.first_move == FirstMove::Toss) ++tosses_[starter == Side::Player];
  auto group = std::ranges::find(by_rules_, rules.deal_alone(), &std::pair<Rules, Tallies>::first);
  if (group == by_rules_.end()) group = by_rules_.insert(group, {rules.deal_alone(), {}});
  group->second.add(rules.kind, deal, 1);
}

std::optional<double> DealCensus::fairness() const {
  std::vector<std::optional<double>> tests{p_value(tosses_, {{0, 1}, {1, 1}})};
  for (const auto& [rules, seen] : by_rules_) {
    Tallies fair;
    for (const PossibleDeal& deal : game_of(rules.kind).possible_deals(rules))
      fair.add(rules.kind, deal.position, deal.chance);
    for (const auto aspect : {&Tallies::piles, &Tallies::sizes, &Tallies::first_mover_wins})
      tests.push_back(p_value(seen.*aspect, fair.*aspect));
  }
  std::erase(tests, std::nullopt);
  if (tests.empty()) return std::nullopt;
  return std::min(1.0, *std::ranges::min(tests) * static_cast<double>(tests.size()));
}

}  // namespace lastcup
