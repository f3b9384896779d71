#pragma once

#include "screens/boards/board.hpp"

namespace lastcup {

/// Stacks of party cups. Touching a stack lifts one cup, and touching it again lifts two.
/// Pulling upwards takes the top cup if the finger is on it, and two if it is lower down.
class CupsBoard final : public Board {
 public:
  void draw(Ui& ui, const Stage& stage, const TableView& view) const override;
  void choose(Ui& ui, const Stage& stage, const TableView& view, Box controls,
              Choosing& choosing) const override;
  bool follow(const Stage& stage, const TableView& view, const Drag& drag,
              Choosing& choosing) const override;
  Sweep sweep_for(const Stage& stage, const TableView& view, Move move) const override;
  Vec where_to_touch(const Stage& stage, const TableView& view, Move move) const override;
  std::optional<Vec> goal(const Stage& stage, const TableView& view) const override;
  std::string tell(const Context& context, const std::string& key, const Position& position,
                   Move move) const override;
  void draw_piece(Ui& ui, Box box) const override;
};

}  // namespace lastcup
