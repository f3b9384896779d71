#include "odds/chain.hpp"

#include <algorithm>

namespace lastcup {
namespace {

/// The games from some position that end one way, each weighted by its chance.
struct Ending {
  double chance = 0;
  double moves = 0;  // of the player
  double moves_squared = 0;

  void add(double share, const Ending& part) {
    chance += share * part.chance;
    moves += share * part.moves;
    moves_squared += share * part.moves_squared;
  }
  Ending one_move_earlier() const {
    return {chance, moves + chance, moves_squared + 2 * moves + chance};
  }
  Length length() const {
    if (chance == 0) return {};
    const double mean = moves / chance;
    return {mean, std::max(moves_squared / chance - mean * mean, 0.0)};
  }
};

struct Prospect {
  Ending won;
  Ending lost;

  void add(double share, const Prospect& part) {
    won.add(share, part.won);
    lost.add(share, part.lost);
  }
};

Odds odds_from_the_deal(const PositionGraph& graph, FirstMove rule, const Player& player,
                        const std::vector<Prospect>& player_to_move,
                        const std::vector<Prospect>& house_to_move) {
  Prospect game;
  double house_starts = 0;
  for (const auto& [node, chance] : graph.deals()) {
    const double starts = player_starts_chance(graph.nodes()[node], rule, player);
    game.add(chance * starts, player_to_move[node]);
    game.add(chance * (1 - starts), house_to_move[node]);
    house_starts += chance * (1 - starts);
  }
  // The house answers every move of the player's but a winning last one.
  const double mean_moves = 2 * (game.won.moves + game.lost.moves) - game.won.chance + house_starts;
  // A sum of rounded chances can pass 1.
  return {std::min(game.won.chance, 1.0), mean_moves, game.won.length(), game.lost.length()};
}

}  // namespace

OddsTable::OddsTable(const PositionGraph& graph, const Player& player, int most_lifelines) {
  const std::vector<PositionGraph::Node>& nodes = graph.nodes();
  std::vector<Prospect> player_to_move(nodes.size(), {.lost = {1}});
  std::vector<Prospect> house_to_move(nodes.size(), {.won = {1}});
  std::vector<Prospect> with_one_fewer = house_to_move;  // one lifeline spent

  for (int lifelines = 0; lifelines <= most_lifelines; ++lifelines) {
    std::swap(with_one_fewer, house_to_move);
    for (std::size_t id = 0; id < nodes.size(); ++id) {
      const PositionGraph::Node& node = nodes[id];
      if (node.moves == 0) continue;
      house_to_move[id] = player_to_move[node.after_house];
      if (lifelines > 0 && node.winning_moves == 0) continue;  // none saves a lost game
      Prospect next;
      for_each_turn(graph, node, player, lifelines, [&](double chance, NodeId to, int left) {
        next.add(chance, (left == lifelines ? house_to_move : with_one_fewer)[to]);
      });
      player_to_move[id] = {next.won.one_move_earlier(), next.lost.one_move_earlier()};
    }
    auto& by_rule = by_lifelines_.emplace_back();
    for (std::size_t rule = 0; rule < by_rule.size(); ++rule)
      by_rule.at(rule) = odds_from_the_deal(graph, static_cast<FirstMove>(rule), player,
                                            player_to_move, house_to_move);
  }
}

}  // namespace lastcup
