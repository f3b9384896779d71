#include <utility>

#include "booth/offer.hpp"
#include "screens/parts/celebration.hpp"
#include "screens/parts/shelf.hpp"
#include "screens/player/player_screens.hpp"
#include "screens/staff/staff_screens.hpp"
#include "session/receipts.hpp"
#include "ui/motion.hpp"

namespace lastcup {
namespace {

constexpr Millis kGloryTime{7000};
constexpr Millis kClaimTime{15'000};
constexpr Millis kLeastClaimTime{1200};

void release_balloons(Ui& ui, Box sky, Millis time) {
  for (int i = 0; i < 4; ++i) {
    const double risen = ease(progress(in_seconds(time), 0.2 * i, 1.4 + 0.2 * i));
    const Vec home{sky.x + sky.width * (0.3 + 0.4 * (i % 2)), sky.y + 70 + sky.height * 0.17 * i};
    ui.draw(Picture{
        .art = "balloon",
        .box = Box::around(home + Vec{0, 220 * (1 - risen) + 7 * wave(time, 2.5 + i)}, 130, 130),
        .tint = party_colour(static_cast<std::size_t>(i)),
        .opacity = risen});
  }
}

class WinScreen final : public Screen {
 public:
  explicit WinScreen(std::optional<Millis> stays) : stays_(stays) {}

  ScreenId id() const override { return ScreenId::Win; }
  bool outlasts_a_fault(const Books&) const override { return true; }

  void show(Ui& ui, Context& context) override {
    const Match& match = *context.books().match;
    const bool calling = attendant_wanted(context.books(), context.settings());
    const bool champion = reached_the_top(match);
    if (!std::exchange(cheered_, true)) {
      ui.play(calling ? Cue::Call : (champion ? Cue::Champion : Cue::Win));
      on_trust_ =
          match.claimed && !match.vend_begun && context.settings().money.payment == Payment::Trust;
    }
    const Stage stage = set_stage(ui, age, is_a_climb(match) ? Layout::Climb : Layout::Game);
    Box middle = stage.table;
    Box sign = ui.portrait() ? middle.cut_top(50).moved({0, -94}) : stage.banner;
    sign = {middle.centre().x - 300, sign.y - 4, 600, 136};
    middle = {sign.x, sign.bottom() + 6, sign.width, middle.bottom() - sign.bottom() + 4};
    shine_on(ui, middle.centre());
    draw_sign(ui, sign, context.say(champion ? "result.champion" : "result.win"), 76, age);
    if (is_a_climb(match)) {
      draw_shelf_of(ui, context, stage.shelf, age);
      draw_credit(ui, context, stage.purse);
    } else if (!ui.portrait()) {
      release_balloons(ui, stage.sidebar, age);
    }
    const char* speech = match.round().is_won() ? "result.beaten" : "result.still_yours";
    draw_barker(ui, stage, Mood::Cheering, context.say(calling ? "attract.streak" : speech), age);
    const Box voucher = match.prize() ? middle.at_most(600, 400) : Box();
    if (match.prize())
      draw_voucher(ui, context, voucher, match);
    else
      ui.draw(Picture{.art = art_won(context, match),
                      .box = middle.at_most(330, 330).fitted(),
                      .zoom = pop(progress(in_seconds(age), 0, 0.6)),
                      .degrees = 4 * wave(age, 2)});
    if (is_a_climb(match))
      celebrate_climb(ui, match, age, voucher);
    else
      throw_confetti(ui, age, voucher);
    language_button(ui, context, stage.corner);
    offer_ways_on(ui, context, stage.main_row, match);
  }

 private:
  static std::string_view art_won(const Context& context, const Match& match) {
    if (!is_a_climb(match) && !has_ladder(context)) return match.prize() ? "prize" : "trophy";
    return steps_of(context, match).at(step_kept(match, match.rungs_won()).value()).art;
  }

  void offer_ways_on(Ui& ui, Context& context, Box controls, const Match& match) {
    if (match.prize() && !on_trust_)
      padlock_button(ui, context, controls.cut_right(80, 12).at_most(80, 76));
    const bool hands_off = hands_off_(*this, context) || (!match.prize() && !is_a_climb(match));
    const bool may_leave = hands_off || (!is_a_climb(match) && age > kLeastClaimTime);
    if (ended_in_a_loss(match) && context.settings().kiosk.review) {
      controls = controls.at_most(800, 104);
      if (ui.button("review", controls.cut_left(controls.width * 0.55, 16),
                    {context.say("result.review"), "icon_review", kViolet, 34, hands_off}) ||
          (hands_off && ui.pressed_an_arrow()))
        return context.go(review_screen(context.player_screen));
    }
    const bool done = ui.button("done", controls.at_most(420, 104),
                                {context.say("result.done"), "icon_tick", kGreen, 44, hands_off});
    const bool by_key = may_leave && (ui.pressed(Key::Confirm) || ui.pressed(Key::Start));
    const Millis stays = stays_.value_or(match.prize() ? kClaimTime : kGloryTime);
    const bool handed_out = match.claimed && !match.vend_begun && !on_trust_;
    if (done || by_key || std::min(age, context.untouched) > stays || handed_out || match.voided) {
      context.desk.submit(ClearWin{});
      context.go(attract_screen());
      if (by_key && ui.pressed(Key::Start)) context.desk.submit(StartGame{});
    }
  }

  void draw_voucher(Ui& ui, const Context& context, Box card, const Match& match) const {
    ui.behind({.art = "panel", .box = card, .corner = 32});
    card = card.inset(34, 22);
    if (on_trust_) {
      ui.headline(context.say("result.ask"), card.cut_bottom(64, 4), 34, kDarkRed);
    } else {
      ui.text(context.say(match.vend_begun ? "result.vended" : "result.claim", match.dealt.game),
              card.cut_bottom(60, 4), 24);
      const Box code = card.cut_bottom(112, 8).at_most(440, 112);
      ui.plate(code, kInk);
      ui.headline(spaced_code(match), code.inset(12, 4), 92, kGold);
    }
    const bool large = on_trust_ || is_a_climb(match);
    ui.icon(art_won(context, match), card.cut_left(large ? std::min(card.height, 240.0) : 104, 12));
    ui.text(match.prize()->name, card, large ? 54 : 42);
  }

  std::optional<Millis> stays_;
  bool cheered_ = false;
  /// The prize was booked as handed out with the win, so there is no code to claim it by.
  bool on_trust_ = false;
  HandsOff hands_off_{kLeastClaimTime};
};

}  // namespace

ScreenPointer win_screen(std::optional<Millis> stays) { return std::make_shared<WinScreen>(stays); }

}  // namespace lastcup
