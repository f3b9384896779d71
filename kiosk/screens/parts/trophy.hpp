// The goal of the game, without words: a trophy goes to whoever makes the last move.
#pragma once

#include "screens/boards/board.hpp"

namespace lastcup {

/// Where the barker holds it when he has won.
Box barkers_trophy(const Stage& stage);

/// It waits by the last piece, then flies to the barker or grows towards the player.
void draw_trophy(Ui& ui, const Stage& stage, const TableView& view);

}  // namespace lastcup
