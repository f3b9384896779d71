// One model covers every player. They can work the game out once it has at most `sight` moves
// left, and then still guess with chance `slip`. A guess is any legal move, uniformly. Otherwise
// they pick uniformly among the winning moves, or among all moves if none wins.
#pragma once

#include <limits>

#include "games/game.hpp"

namespace lastcup {

struct Player {
  static constexpr int kSeesAll = std::numeric_limits<int>::max();

  int sight = kSeesAll;
  double slip = 0;

  double guess_chance(int longest_remainder) const { return longest_remainder <= sight ? slip : 1; }
  bool operator==(const Player&) const = default;
};

/// Whose chances the booth shows as a beginner's. A game of pebbles is only a few moves long, and
/// each has many choices, so there a beginner sees no further than the reply to their own move.
constexpr Player beginner_at(GameKind kind) {
  switch (kind) {
    case GameKind::Pebbles:
      return {.sight = 2};
    case GameKind::Cups:
      break;
  }
  return {.sight = 6};
}

Move choose_move(const Player& player, const Game& game, const Position& position,
                 const Draw& draw);

/// Who the player asks to start. A guess is a coin toss.
Side choose_starter(const Player& player, const Game& game, const Position& deal, const Draw& draw);

}  // namespace lastcup
