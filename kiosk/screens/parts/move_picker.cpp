#include "screens/parts/move_picker.hpp"

#include <utility>

#include "screens/parts/props.hpp"
#include "ui/motion.hpp"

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
  view.may_drop = follow_a_drag(ui, stage, view);
  view.carried = choosing_.allowed.empty() ? dropped_at_ : choosing_.carried;
  view.selected = choosing_.selected;
  view.from_the_right = choosing_.from_the_right;

  const Move move = choosing_.selected.value_or(Move());
  const bool complete = choosing_.is_complete();
  const bool tapped = ui.button(fmt::format("confirm {} {}", move.pile, move.count), confirm_,
                                {complete ? board.tell(context, "confirm", choosing_.position, move)
                                          : context.say(phrase_of(kind, "confirm_nothing")),
                                 "icon_tick", kGreen, 44, complete});
  const bool dropped = view.may_drop && ui.gesture.dropped;
  if (!complete || !(tapped || dropped || ui.pressed(Key::Confirm))) return std::nullopt;
  dropped_at_ = choosing_.carried;
  return move;
}

bool MovePicker::follow_a_drag(Ui& ui, const Stage& stage, const TableView& view) {
  choosing_.carried = {};
  const std::optional<Drag> drag =
      ui.gesture.dropped ? ui.gesture.dropped : ui.fingers.drag(ui.now);
  const std::optional<Move> before = choosing_.selected;
  if (!drag || !before || drag->target != fmt::format("pile {}", before->pile)) return false;
  const bool far_enough = board_of(view.round.rules.kind).follow(stage, view, *drag, choosing_);
  if (choosing_.selected != before) ui.play(Cue::Select);
  return far_enough && choosing_.is_complete();
}

void MovePicker::teach(Ui& ui, const Stage& stage, const TableView& view, Millis time) const {
  if (view.may_drop || view.carried != Vec()) return;
  if (choosing_.is_complete()) return point_at(ui, {confirm_.right() - 44, confirm_.y + 22}, time);

  // The moves take turns, so that the glove gives none away.
  constexpr Millis kShowTime{1800};
  const Board& board = board_of(view.round.rules.kind);
  const std::vector<Move>& moves = choosing_.allowed;
  const auto [from, to] = board.sweep_for(
      stage, view, moves.at(static_cast<std::size_t>(time / kShowTime) % moves.size()));
  const double along =
      ease(progress(in_seconds(time % kShowTime) / in_seconds(kShowTime), 0.25, 0.75));
  const Vec tip = from + (to - from) * along;
  for (const double mark : {0.5, 0.75, 1.0}) {
    const Box arrow = Box::around(from + (to - from) * mark, 56, 56);
    ui.picture("icon_up", arrow.moved({0, 4}), kInk);
    ui.picture("icon_up", arrow, kGold);
  }
  if (along > 0) {
    ui.picture("disc", Box::around(tip - Vec{0, 24}, 92, 92), kCream);
    board.draw_piece(ui, Box::around(tip - Vec{0, 24}, 64, 64));
  }
  point_at(ui, tip, {});
}

}  // namespace lastcup
