#include "games/game.hpp"

#include <algorithm>

#include "games/cups.hpp"
#include "games/pebbles.hpp"

namespace lastcup {

bool Game::is_legal(const Position& position, Move move) const {
  return std::ranges::count(moves(position), move) > 0;
}

std::vector<Move> Game::winning_moves(const Position& position) const {
  std::vector<Move> winning = moves(position);
  std::erase_if(winning, [&](Move move) { return !wins(position, move); });
  return winning;
}

const Game& game_of(GameKind kind) {
  static const Cups cups;
  static const Pebbles pebbles;
  switch (kind) {
    case GameKind::Pebbles:
      return pebbles;
    case GameKind::Cups:
      break;
  }
  return cups;
}

std::optional<Side> draw_starter(FirstMove rule, const Draw& draw) {
  switch (rule) {
    case FirstMove::Player:
      return Side::Player;
    case FirstMove::House:
      return Side::House;
    case FirstMove::Toss:
      return draw({0, 1}) == 0 ? Side::Player : Side::House;
    case FirstMove::Choice:
      break;
  }
  return std::nullopt;
}

}  // namespace lastcup
