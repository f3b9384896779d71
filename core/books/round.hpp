#pragma once

#include "games/game.hpp"

namespace lastcup {

/// One deal and its moves: a rung of a climb, or a show or a lesson that is in no books.
struct Round {
  Rules rules;
  Position deal;
  std::optional<Side> starter;  // nothing while the player has yet to choose
  std::vector<Move> moves;
  Position position = deal;
  int lifelines = rules.lifelines;
  std::optional<Move> held_back;  // by a lifeline, on this turn

  const Game& game() const { return game_of(rules.kind); }
  /// Who makes the move with this index. The starter must be known.
  Side mover(std::size_t move) const { return move % 2 == 0 ? *starter : other(*starter); }
  Side turn() const { return starter ? mover(moves.size()) : Side::Player; }
  bool is_over() const { return starter && game().is_over(position); }
  bool is_won() const { return turn() == Side::House && is_over(); }

  void play(Move move);
  /// The table after the first `count` moves.
  Position position_after(std::size_t count) const;
  /// Whether the player wins from here with best play.
  bool winnable() const;
  /// The index of the move with which the player gave up a won game, if they did.
  std::optional<std::size_t> slip() const;
};

}  // namespace lastcup
