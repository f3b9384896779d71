// What an organiser asks of a plan, and the rungs from which one is built.
#pragma once

#include <cmath>

#include "learn/lesson.hpp"

namespace lastcup {

struct PlanWishes {
  /// Its ladder gives only the prizes and the kind of game.
  Scenario fair;
  std::optional<Money> price;
  /// Short deals, and short games.
  bool young = false;
  /// Every deal can be won.
  bool pure_skill = false;
  /// The least share of the takings that goes back out as prizes. Up to kPayoutBand more will do.
  std::optional<double> payout;
  /// The sales from which to learn the crowd, and the price unless one is wished for.
  std::optional<History> history;

  /// The mean time for which a game may hold the screen, if the queue is to keep moving.
  double longest_game_s() const { return young ? 45 : 60; }
  bool operator==(const PlanWishes&) const = default;
};

inline constexpr double kPayoutBand = 0.05;
/// A booth that sells fewer games in a day is no booth.
inline constexpr double kFewestGames = 5;

/// No prize is a decoy: a day of casual visitors would win it this often, on average. One of which
/// there are very few must be rarer, if it is to last.
inline double fewest_wins(std::optional<Count> stock) {
  return stock ? std::min(std::pow(static_cast<double>(*stock), 2) / 80, 1.0) : 1;
}

enum class Goal { Balance, MostWinners, MostProfit };
constexpr auto names_of(Goal) {
  return std::to_array<std::string_view>({"balance", "most_winners", "most_profit"});
}

/// What a goal makes as large as it can. The balance gives up 1% of the profit only for more than
/// 1% of the winners. Profit breaks near ties between winners.
inline double merit(Goal goal, double winners, double profit) {
  constexpr std::array kWeightOfWinners{0.5, 0.98, 0.0};
  const double weight = kWeightOfWinners.at(static_cast<std::size_t>(goal));
  return profit > 0 ? std::pow(winners, weight) * std::pow(profit, 1 - weight) : 0;
}

/// The rungs that a plan may use, and how many.
struct PlanSpace {
  std::vector<Rules> rungs;
  std::size_t most_rungs = kMostRungs;
};

/// Real games only: in cups, three stacks or more of 3 to 11.
PlanSpace space_for(const PlanWishes& wishes);

}  // namespace lastcup
