// A modelled player against the house, as a Markov chain on the position graph.
#pragma once

#include "odds/graph.hpp"
#include "odds/player.hpp"

namespace lastcup {

/// The chance that the player is the one to start on a deal.
inline double player_starts_chance(const PositionGraph::Node& deal, FirstMove rule,
                                   const Player& player) {
  if (rule == FirstMove::Player) return 1;
  if (rule == FirstMove::House) return 0;
  if (rule == FirstMove::Toss) return 0.5;
  const double guess = player.guess_chance(deal.longest_remainder);
  return guess / 2 + (deal.winning_moves > 0 ? 1 - guess : 0);
}

/// Calls `visit(chance, next node, lifelines left)` for each way that a player's turn can go.
template <class Visit>
void for_each_turn(const PositionGraph& graph, const PositionGraph::Node& node,
                   const Player& player, int lifelines, Visit visit) {
  const std::span<const NodeId> next = graph.successors(node);
  const std::size_t winning = node.winning_moves;
  const double guess = winning > 0 ? player.guess_chance(node.longest_remainder) : 1;
  const double each_guess = guess / node.moves;
  const double blunder = each_guess * static_cast<double>(next.size() - winning);
  const bool rescued = lifelines > 0 && winning > 0;
  for (const NodeId to : next.first(winning)) {
    visit((1 - blunder) / node.winning_moves, to, lifelines);
    if (rescued && blunder > 0) visit(blunder / node.winning_moves, to, lifelines - 1);
  }
  if (!rescued && blunder > 0)
    for (const NodeId to : next.subspan(winning)) visit(each_guess, to, lifelines);
}

/// How many moves the player makes.
struct Length {
  double mean = 0;
  double variance = 0;
};

struct Odds {
  double win_chance = 0;
  double mean_moves = 0;  // of both sides
  Length when_won;
  Length when_lost;
};

/// One player's odds on one deal, under each rule for the first move and each number of lifelines
/// up to a limit. They are exact but for rounding.
class OddsTable {
 public:
  OddsTable(const PositionGraph& graph, const Player& player, int most_lifelines);

  bool covers(int lifelines) const { return lifelines < std::ssize(by_lifelines_); }
  const Odds& of(FirstMove rule, int lifelines) const {
    return by_lifelines_.at(static_cast<std::size_t>(lifelines)).at(static_cast<std::size_t>(rule));
  }

 private:
  std::vector<std::array<Odds, names_of(FirstMove()).size()>> by_lifelines_;
};

/// `graph` must be that of `rules`.
inline Odds exact_odds(const PositionGraph& graph, const Rules& rules, const Player& player) {
  return OddsTable(graph, player, rules.lifelines).of(rules.first_move, rules.lifelines);
}

}  // namespace lastcup
