#include "books/round.hpp"

namespace lastcup {

void Round::play(Move move) {
  position = game().after(std::move(position), move);
  moves.push_back(move);
  held_back.reset();
}

Position Round::position_after(std::size_t count) const {
  Position table = deal;
  for (std::size_t i = 0; i < count; ++i) table = game().after(std::move(table), moves.at(i));
  return table;
}

bool Round::winnable() const {
  return !starter || game().mover_wins(position) == (turn() == Side::Player);
}

std::optional<std::size_t> Round::slip() const {
  Position table = deal;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const bool was_won = game().mover_wins(table);
    table = game().after(std::move(table), moves[i]);
    if (mover(i) == Side::Player && was_won && game().mover_wins(table)) return i;
  }
  return std::nullopt;
}

}  // namespace lastcup
