// Teaches the trick of cups in four steps: bundle the threes, then make the leftovers pair up.
#include <algorithm>
#include <numeric>

#include "screens/parts/move_picker.hpp"
#include "screens/player/player_screens.hpp"

namespace lastcup {
namespace {

Round lesson_table(std::size_t step) {
  const std::array<Position, 4> tables{{{4, 8, 6}, {5}, {4, 7, 5}, {7, 3, 5}}};
  return {{}, tables.at(step), Side::Player};
}

class LessonScreen final : public Screen {
 public:
  explicit LessonScreen(std::size_t step) : step_(step), round_(lesson_table(step)) {}

  ScreenId id() const override { return ScreenId::Lesson; }

  void show(Ui& ui, Context& context) override {
    Stage stage = set_stage(ui);
    Box note = ui.portrait() ? stage.table.cut_top(150, 4)
                             : Box{stage.sidebar.x, stage.sidebar.y, 290, stage.sidebar.height};
    if (!ui.portrait()) stage.table.cut_left(note.width - stage.sidebar.width);
    stage.table.cut_top(30);
    ui.behind({.art = "panel", .box = note, .corner = 24});

    TableView view{.round = round_, .moves_shown = round_.moves.size(), .trays = false};
    view.explained.resize(round_.position.size());
    std::iota(view.explained.begin(), view.explained.end(), 0);
    const bool solved =
        step_ == 0 ? bundled_.size() == round_.position.size() : !round_.moves.empty();
    if (step_ == 0) view.explained = bundled_;
    if (solved)
      offer_next_step(ui, context, stage);
    else if (step_ == 0)
      bundle(ui, stage, view);
    else
      try_a_move(ui, context, stage, view);

    ui.text(context.say(fmt::format("lesson.{}_{}", solved ? "solved" : "task", step_ + 1)),
            note.inset(24, 18), 34);
    const char* speech =
        solved ? "lesson.well_done" : (missed_ ? "lesson.try_again" : "lesson.secret");
    draw_barker(ui, stage, solved ? Mood::Cheering : (missed_ ? Mood::Kind : Mood::Idle),
                context.say(speech), age);
    board_of(GameKind::Cups).draw(ui, stage, view);
    if (step_ == 0 && bundled_.empty())
      point_at(ui, board_of(GameKind::Cups).where_to_touch(stage, view, {}), age);
    Box banner = ui.portrait() ? stage.banner : stage.banner.moved({40, 0});
    draw_pill(ui, banner, "icon_lesson", context.say("lesson.step", step_ + 1, kSteps), kNight);

    Box corner = stage.corner;
    if (ui.button("home", corner.cut_left(72, 6), {.icon = "icon_home", .colour = kNight}))
      context.go(attract_screen());
    if (ui.button("language", corner, {.icon = "icon_globe", .colour = kNight}))
      context.texts = &context.texts->next_language();
    allow_leaving(ui, context, std::chrono::seconds(90));
  }

 private:
  static constexpr std::size_t kSteps = 4;

  void bundle(Ui& ui, const Stage& stage, const TableView& view) {
    for (std::size_t pile = 0; pile < round_.position.size(); ++pile) {
      const Vec foot = board_of(GameKind::Cups).where_to_touch(stage, view, {pile});
      const Box stack{foot.x - 80, stage.table.y, 160, stage.table.height + 40};
      if (std::ranges::count(bundled_, pile) == 0 &&
          ui.touch_area(fmt::format("pile {}", pile), stack)) {
        bundled_.push_back(pile);
        ui.play(Cue::Select);
      }
    }
  }

  void try_a_move(Ui& ui, const Context& context, const Stage& stage, TableView& view) {
    const Game& game = round_.game();
    if (missed_) view.hints = {*game.house_move(round_.position)};
    const std::optional<Move> move =
        picker_.pick(ui, context, stage, view, game.moves(round_.position));
    if (!move) return;
    missed_ = !game.wins(round_.position, *move);
    ui.play(missed_ ? Cue::Refuse : Cue::Lifeline);
    if (!missed_) round_.play(*move);
    picker_.clear();
  }

  void offer_next_step(Ui& ui, Context& context, const Stage& stage) {
    const bool last = step_ + 1 == kSteps;
    if (!ui.button(fmt::format("next {}", step_), stage.main_row.at_most(460, 104),
                   {context.say(last ? "attract.play" : "lesson.next"), "icon_play", kGreen, 44}))
      return;
    if (last)
      context.desk.submit(StartGame{});
    else
      context.go(std::make_shared<LessonScreen>(step_ + 1));
  }

  std::size_t step_;
  Round round_;
  std::vector<std::size_t> bundled_;
  MovePicker picker_;
  bool missed_ = false;
};

}  // namespace

ScreenPointer lesson_screen() { return std::make_shared<LessonScreen>(0); }

}  // namespace lastcup
