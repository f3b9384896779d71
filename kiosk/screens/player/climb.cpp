// A rung is won: the player goes on for the next prize, or stops with this one.
#include <utility>

#include "screens/parts/celebration.hpp"
#include "screens/parts/shelf.hpp"
#include "screens/player/player_screens.hpp"

namespace lastcup {
namespace {

class ClimbScreen final : public Screen {
 public:
  ScreenId id() const override { return ScreenId::Climb; }
  bool escape_may_quit() const override { return true; }

  void show(Ui& ui, Context& context) override {
    const Match& match = *context.books().match;
    if (!match.in_play()) return context.go(screen_after(match));
    if (!std::exchange(cheered_, true)) ui.play(match.rungs_won() == 1 ? Cue::Rung : Cue::Win);

    const Stage stage = set_stage(ui, age, Layout::Climb);
    Box middle = ui.portrait() ? stage.table.inset(-14, 0)
                               : Box{24, 80, stage.table.right() - 24, stage.table.bottom() - 50};
    const Box sign = ui.portrait() ? Box{60, middle.y - 100, ui.canvas.x - 120, 120}
                                   : middle.cut_top(112, 6).at_most(620, 112);
    if (ui.portrait()) middle = {middle.x, sign.bottom() + 8, middle.width, middle.height};
    shine_on(ui, middle.centre());
    draw_sign(ui, sign, context.say("climb.won", match.rungs_won()), 60, age);
    draw_shelf_of(ui, context, middle, age);
    draw_credit(ui, context, stage.purse);

    const std::optional<std::chrono::seconds> countdown = countdown_of(context);
    draw_barker(ui, stage, countdown ? Mood::Surprised : Mood::Cheering,
                countdown ? context.say("play.countdown", countdown->count())
                          : context.say(match.prize() ? "climb.yours" : "climb.higher"),
                age);
    celebrate_climb(ui, match, age, {});
    language_button(ui, context, stage.corner);
    offer_the_choice(ui, context, stage.main_row.at_most(900, 104), match);
  }

 private:
  void offer_the_choice(Ui& ui, Context& context, Box box, const Match& match) {
    const bool due = hands_off_(*this, context) && !context.session.committing();
    if (due && ui.pressed_an_arrow()) stop_by_key_ = !stop_by_key_;
    const Box stop = box.cut_left(box.width * 0.38, 18);
    if (due && context.keys_in_use)
      ui.draw(Picture{"ring", (stop_by_key_ ? stop : box).inset(-7), kWhite, 34});
    const bool by_key = due && ui.pressed(Key::Confirm);

    const std::optional<std::size_t> kept = step_kept(match, match.rungs_won());
    const std::string_view art = kept ? steps_of(context, match).at(*kept).art : "icon_home";
    if (ui.button(
            "stop", stop,
            {context.say(match.prize() ? "climb.take" : "climb.stop"), art, kNight, 28, due}) ||
        (by_key && stop_by_key_))
      context.desk.submit(StopClimbing{});
    if (ui.button("go on", box, {context.say("climb.go_on"), "icon_up", kGreen, 56, due}) ||
        (by_key && !stop_by_key_) || (due && ui.pressed(Key::Start)))
      context.desk.submit(NextRung{});
    if (due && !context.keys_in_use) point_at(ui, {box.right() - 44, box.y + 20}, age);
  }

  HandsOff hands_off_{Millis(900)};
  bool cheered_ = false;
  bool stop_by_key_ = false;
};

}  // namespace

ScreenPointer climb_screen() { return std::make_shared<ClimbScreen>(); }

}  // namespace lastcup
