#include <utility>

#include "booth/offer.hpp"
#include "screens/player/player_screens.hpp"
#include "screens/staff/staff_screens.hpp"
#include "session/receipts.hpp"
#include "ui/motion.hpp"

namespace lastcup {
namespace {

constexpr Millis kGloryTime{7000};
constexpr Millis kClaimTime{15'000};
/// A hand that is still hammering out the last move must not wipe the claim code.
constexpr Millis kLeastClaimTime{1200};

void throw_confetti(Ui& ui, Millis time, Box kept_clear) {
  constexpr int kFlakes = 90;
  const double seconds = in_seconds(time);
  for (int i = 0; i < kFlakes; ++i) {
    const double fallen = seconds * (170 + 160 * scatter(i, 0)) - 900 * scatter(i, 1);
    if (fallen < 0 || fallen > ui.canvas.y) continue;
    const Vec centre{ui.canvas.x * scatter(i, 2) + 26 * std::sin(2 * seconds + i), fallen};
    if (kept_clear.contains(centre)) continue;
    const double spin = seconds * (2 + 3 * scatter(i, 3)) + i;
    const Vec half = Vec{std::cos(spin), std::sin(spin)} * 10;
    ui.draw(Stroke{centre - half, centre + half, 10,
                   i % 4 == 0 ? kGold : party_colour(static_cast<std::size_t>(i))});
  }
}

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
    if (!std::exchange(cheered_, true)) ui.play(calling ? Cue::Call : Cue::Win);
    const Stage stage = set_stage(ui, age);
    Box middle = stage.table;
    Box sign = ui.portrait() ? middle.cut_top(50).moved({0, -94}) : stage.banner;
    sign = {middle.centre().x - 300, sign.y - 4, 600, 136};
    middle = {sign.x, sign.bottom() + 6, sign.width, middle.bottom() - sign.bottom() + 4};
    // Just in front of the tent, so that the counter hides its lower rays. They are soft, and
    // at full size their raster would hold up the first frame.
    ui.scene.backdrop.insert(ui.scene.backdrop.begin() + 1,
                             {"burst", Box::around(middle.centre(), 440, 440), kGold, 0, 0.6, 2.5});
    draw_sign(ui, sign, context.say("result.win"), 76, age);
    if (!ui.portrait()) release_balloons(ui, stage.sidebar, age);
    draw_barker(ui, stage, Mood::Cheering,
                context.say(calling ? "attract.streak" : "result.beaten"), age);
    if (match.prize())
      draw_voucher(ui, context, middle.at_most(600, 400), match);
    else
      ui.draw(Picture{.art = "trophy",
                      .box = middle.at_most(330, 330).fitted(),
                      .zoom = pop(progress(in_seconds(age), 0, 0.6)),
                      .degrees = 4 * wave(age, 2)});
    throw_confetti(ui, age, match.prize() ? middle.at_most(600, 400) : Box());

    language_button(ui, context, stage.corner);
    Box controls = stage.main_row;
    if (match.prize()) padlock_button(ui, context, controls.cut_right(80, 12).at_most(80, 76));
    const bool may_leave = !match.prize() || age > kLeastClaimTime;
    hands_off_ = hands_off_ || !match.prize() || std::min(age, context.untouched) > kLeastClaimTime;
    const bool done = ui.button("done", controls.at_most(420, 104),
                                {context.say("result.done"), "icon_tick", kGreen, 44, hands_off_});
    const bool by_key = may_leave && (ui.pressed(Key::Confirm) || ui.pressed(Key::Start));
    const Millis stays = stays_.value_or(match.prize() ? kClaimTime : kGloryTime);
    if (done || by_key || std::min(age, context.untouched) > stays ||
        (match.claimed && !match.vend_begun) || match.voided) {
      context.desk.submit(ClearWin{});
      context.go(attract_screen());
      if (by_key && ui.pressed(Key::Start)) context.desk.submit(StartGame{});
    }
  }

 private:
  static void draw_voucher(Ui& ui, const Context& context, Box card, const Match& match) {
    ui.behind({.art = "panel", .box = card, .corner = 32});
    card = card.inset(34, 22);
    ui.text(context.say(match.vend_begun ? "result.vended" : "result.claim", match.dealt.game),
            card.cut_bottom(60, 4), 24);
    const Box code = card.cut_bottom(112, 8).at_most(440, 112);
    ui.icon("prize", card.cut_left(104, 12));
    ui.text(match.prize()->name, card, 42);
    ui.plate(code, kInk);
    ui.headline(spaced_code(match), code.inset(12, 4), 92, kGold);
  }

  std::optional<Millis> stays_;
  bool cheered_ = false;
  bool hands_off_ = false;
};

}  // namespace

ScreenPointer win_screen(std::optional<Millis> stays) { return std::make_shared<WinScreen>(stays); }

}  // namespace lastcup
