// Games of cups with the house on both sides. Nothing here knows who ought to win.
#pragma once

#include "games/game.hpp"
#include "odds/statistics.hpp"

namespace lastcup {

/// The parts of the kiosk that the games put to the test.
struct Croupier {
  std::function<Position(const Rules&, const Draw&)> deal =
      std::bind_front(&Game::deal, &game_of(GameKind::Cups));
  std::function<std::optional<Move>(const Position&)> house_move =
      std::bind_front(&Game::house_move, &game_of(GameKind::Cups));

  Position deal_stacks(int stacks, const Draw& draw) const {
    return deal({.stacks = {stacks, stacks}}, draw);
  }

  /// Plays to the last cup.
  bool first_mover_wins(Position position) const {
    const Game& game = game_of(GameKind::Cups);
    bool wins = false;
    for (; const std::optional<Move> move = house_move(position); wins = !wins)
      position = game.after(std::move(position), *move);
    return wins;
  }
};

/// How many games were played, and how many the first mover won.
struct Score {
  Count games = 0;
  Count wins = 0;

  Score& operator+=(const Score& more) {
    games += more.games;
    wins += more.wins;
    return *this;
  }
  bool operator==(const Score&) const = default;
};

}  // namespace lastcup
