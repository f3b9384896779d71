#include "screens/boards/board.hpp"
#include "screens/player/player_screens.hpp"

namespace lastcup {
namespace {

class ReviewScreen final : public Screen {
 public:
  explicit ReviewScreen(ScreenPointer after) : after_(std::move(after)) {}

  ScreenId id() const override { return ScreenId::Review; }

  void show(Ui& ui, Context& context) override {
    const Round& round = context.books().match->round();
    const Board& board = board_of(round.rules.kind);
    const Stage stage = set_stage(ui);
    const std::optional<std::size_t> slip = round.slip();
    TableView view{.round = round, .moves_shown = slip.value_or(0), .trays = false};

    std::string title = context.say("review.deal");
    std::string verdict = context.say("review.unwinnable");
    if (slip) {
      view.mark_the_slip();
      title = context.say("review.move", *slip / 2 + 1);
      verdict = board.tell(context, "slipped", view.position(), *view.mistake) + " " +
                board.tell(context, "would_win", view.position(), view.hints.front());
    } else if (round.rules.first_move == FirstMove::Choice) {
      verdict = context.say(fmt::format("review.{}_should_start", name_of(other(*round.starter))));
    }
    const bool their_doing = slip || round.rules.first_move == FirstMove::Choice;
    draw_barker(ui, stage, Mood::Kind, context.say(their_doing ? "review.close" : "review.unlucky"),
                age);
    board.draw(ui, stage, view);
    draw_pill(ui, stage.banner, "icon_review", title, kNight);

    language_button(ui, context, stage.corner);
    Box controls = stage.controls;
    Box done = ui.portrait() ? controls.cut_bottom(84, 8) : controls.cut_right(220, 14);
    if (ui.portrait()) done.cut_left(stage.corner.width, 12);
    ui.draw(Picture{.art = "bubble", .box = controls, .corner = 24});
    ui.text(verdict, controls.inset(18, 8), 28);
    if (ui.button("done", done, {context.say("result.done"), "icon_tick", kGreen, 40}) ||
        ui.pressed(Key::Confirm))
      return context.go(after_);
    allow_leaving(ui, context, std::chrono::seconds(20), after_);
  }

 private:
  ScreenPointer after_;
};

}  // namespace

ScreenPointer review_screen(ScreenPointer after) {
  return std::make_shared<ReviewScreen>(std::move(after));
}

}  // namespace lastcup
