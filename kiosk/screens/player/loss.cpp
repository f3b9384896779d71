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

    if (ended_in_a_loss(match)) ui.picture("trophy", barkers_trophy(stage));

    Box card = stage.table.at_most(600, 380);
    ui.behind({.art = "panel", .box = card, .corner = 32});
    card = card.inset(34, 28);
    ui.headline(context.say(played_out ? "result.loss" : "result.time_up"), card.cut_top(90), 68,
                kDarkRed);
    std::string why = played_out ? "result.no_prize_yet" : "result.walked_away";
    if (ended_in_a_loss(match)) why = phrase_of(match.round().rules.kind, "lost");
    ui.text(context.say(why), card.cut_top(84, 8), 30);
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
    const bool review = ended_in_a_loss(match) && context.settings().kiosk.review;
    if (review && (ui.button("review", controls.cut_left(controls.width * 0.55, 16),
                             {context.say("result.review"), "icon_review", kViolet, 34}) ||
                   ui.pressed_an_arrow()))
      return context.go(review_screen(attract_screen()));
    // On trust PLAY comes next, in the same place, and a stray press of it books a sale.
    const bool may_leave = !pays_by_hand(context) || hands_off_(*this, context);
    if (ui.button("done", controls.at_most(420, 104),
                  {context.say("result.done"), "icon_tick", kGreen, 44, may_leave}) ||
        (may_leave && ui.pressed(Key::Confirm)))
      return context.go(attract_screen());
    allow_leaving(ui, context, kLossTime);
  }

 private:
  bool consoled_ = false;
  HandsOff hands_off_{Millis(700)};
};

}  // namespace

ScreenPointer loss_screen() { return std::make_shared<LossScreen>(); }

}  // namespace lastcup
