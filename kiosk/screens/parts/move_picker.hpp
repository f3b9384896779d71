#pragma once

#include "screens/boards/board.hpp"

namespace lastcup {

/// Choosing a move and then confirming it, by touch or by keys. The two steps are in different
/// places, so that no single brush of the glass makes a move. A drag that the board knows does
/// both.
class MovePicker {
 public:
  /// Shows the controls and takes input. `allowed` is empty while no move is due. Returns the
  /// move once it is confirmed.
  std::optional<Move> pick(Ui& ui, const Context& context, const Stage& stage, TableView& view,
                           std::vector<Move> allowed);

  /// A glove shows a beginner what to do next. A move must be due.
  void teach(Ui& ui, const Stage& stage, const TableView& view, Millis time) const;

  const Choosing& choosing() const { return choosing_; }
  void clear() { choosing_ = {}; }

 private:
  /// Returns whether the move may be dropped.
  bool follow_a_drag(Ui& ui, const Stage& stage, const TableView& view);

  Choosing choosing_;
  Box confirm_;
  Vec dropped_at_;  // the pieces of the last move fly on from there
  bool by_keys_ = false;
};

}  // namespace lastcup
