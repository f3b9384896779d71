#include <utility>

#include "screens/boards/board.hpp"
#include "screens/parts/trophy.hpp"
#include "screens/player/player_screens.hpp"

namespace lastcup {
namespace {

constexpr Millis kLossTime{6000};

class LossScreen final : public Screen {
 public:
  ScreenId id() const override { return ScreenId::Loss; }

  void show(Ui& ui, Context& context) override {
    const Match& match = *context.books().match;
    const bool played_out = match.outcome == Outcome::Lost;
    if (!std::exchange(consoled_, true)) ui.play(Cue::Lose);
    const Stage stage = set_stage(ui);
    draw_barker(ui, stage, played_out ? Mood::Idle : Mood::Kind,
                context.say(played_out ? "result.kind" : "result.missed_you"), age);

    if (played_out) ui.picture("trophy", barkers_trophy(stage));

    Box card = stage.table.at_most(600, 380);
    ui.behind({.art = "panel", .box = card, .corner = 32});
    card = card.inset(34, 28);
    ui.headline(context.say(played_out ? "result.loss" : "result.time_up"), card.cut_top(90), 68,
                kDarkRed);
    ui.text(context.say(played_out ? phrase_of(match.round().rules.kind, "lost")
                                   : "result.walked_away"),
            card.cut_top(84, 8), 30);
    if (played_out && match.dealt.consolation) {
      ui.plate(card, kSand);
      card = card.inset(16, 8);
      ui.icon("star", card.cut_left(60, 12));
      ui.text(context.say("result.consolation", match.dealt.consolation->name), card, 30);
    } else {
      ui.icon(played_out ? "icon_hat" : "icon_clock", card.inset(8), kNight);
    }

    language_button(ui, context, stage.corner);
    Box controls = stage.main_row.at_most(800, 104);
    const bool review = played_out && context.settings().kiosk.review;
    if (review && (ui.button("review", controls.cut_left(controls.width * 0.55, 16),
                             {context.say("result.review"), "icon_review", kViolet, 34}) ||
                   ui.pressed_an_arrow()))
      return context.go(review_screen());
    if (ui.button("done", controls.at_most(420, 104),
                  {context.say("result.done"), "icon_tick", kGreen, 44}) ||
        ui.pressed(Key::Confirm))
      return context.go(attract_screen());
    allow_leaving(ui, context, kLossTime);
  }

 private:
  bool consoled_ = false;
};

}  // namespace

ScreenPointer loss_screen() { return std::make_shared<LossScreen>(); }

}  // namespace lastcup
