#include "screens/parts/move_picker.hpp"

#include <utility>

namespace lastcup {

std::optional<Move> MovePicker::pick(Ui& ui, const Context& context, const Stage& stage,
                                     TableView& view, std::vector<Move> allowed) {
  const GameKind kind = view.round.rules.kind;
  const Board& board = board_of(kind);
  if (allowed != choosing_.allowed || view.position() != choosing_.position)
    choosing_ = {view.position(), std::move(allowed)};

  // The keys always have a move selected. A finger must not find it ready to be confirmed.
  if (std::exchange(by_keys_, context.keys_in_use) && !by_keys_) choosing_.selected.reset();

  Box controls = stage.controls;
  if (ui.portrait()) {
    confirm_ = controls.cut_bottom(98, 10);
    confirm_.cut_left(stage.corner.width, 12);
  } else {
    controls = {stage.table.x - 20, controls.y, controls.right() - stage.table.x + 20,
                controls.height};
    confirm_ = controls.cut_right(controls.width * 0.44, 36);
  }
  board.choose(ui, stage, view, controls, choosing_);
  if (context.keys_in_use && !choosing_.allowed.empty()) choose_by_keys(ui, choosing_);
  view.selected = choosing_.selected;
  view.from_the_right = choosing_.from_the_right;

  const Move move = choosing_.selected.value_or(Move());
  const bool complete = choosing_.is_complete();
  const bool tapped = ui.button(fmt::format("confirm {} {}", move.pile, move.count), confirm_,
                                {complete ? board.tell(context, "confirm", choosing_.position, move)
                                          : context.say(phrase_of(kind, "confirm_nothing")),
                                 "icon_tick", kGreen, 44, complete});
  if (complete && (tapped || ui.pressed(Key::Confirm))) return move;
  return std::nullopt;
}

Vec MovePicker::next_touch(const Stage& stage, const TableView& view) const {
  if (choosing_.is_complete()) return {confirm_.right() - 44, confirm_.y + 22};
  return board_of(view.round.rules.kind)
      .where_to_touch(stage, view, choosing_.allowed.at(choosing_.allowed.size() / 2));
}

}  // namespace lastcup
