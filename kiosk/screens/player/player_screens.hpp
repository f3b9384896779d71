// The screens that players see. Each lives in the file of its name.
#pragma once

#include "screens/parts/props.hpp"
#include "screens/parts/stage.hpp"

namespace lastcup {

ScreenPointer attract_screen();
ScreenPointer rules_screen();
/// The latest round: from its deal, or if `resumed` from where it stands.
ScreenPointer play_screen(const Match& match, bool resumed = false);
/// Between two rungs.
ScreenPointer climb_screen();
/// Without `stays`, it stays as long as its kind of win needs.
ScreenPointer win_screen(std::optional<Millis> stays = std::nullopt);
ScreenPointer loss_screen();
/// It leads back to `after`.
ScreenPointer review_screen(ScreenPointer after);
ScreenPointer lesson_screen();
ScreenPointer lab_screen();
ScreenPointer out_of_order_screen();
/// Its picture alone, for when there is no booth to ask. Returns the corner for a button.
Box draw_out_of_order(Ui& ui, const Texts& say, const std::string& cause);

/// What follows a round that is over.
inline ScreenPointer screen_after(const Match& match) {
  if (match.voided) return attract_screen();
  if (match.between_rungs()) return climb_screen();
  return match.outcome == Outcome::Won ? win_screen() : loss_screen();
}

/// Whether the barker made the last move, so that there is something to review.
inline bool ended_in_a_loss(const Match& match) {
  return match.round().is_over() && !match.round().is_won();
}

/// A hand that is still hammering out the last move must press nothing on the next screen.
class HandsOff {
 public:
  explicit HandsOff(Millis pause) : pause_(pause) {}

  /// True from the first pause in the touches and keys.
  bool operator()(const Screen& screen, const Context& context) {
    return paused_ = paused_ || std::min(screen.age, context.untouched) > pause_;
  }

 private:
  Millis pause_;
  bool paused_ = false;
};

/// For a screen that a player may leave at any time: the start key starts a game, and Escape or a
/// long silence leads back to the attract screen, or to `after`.
inline void allow_leaving(const Ui& ui, Context& context, Millis silence = std::chrono::seconds(45),
                          const ScreenPointer& after = {}) {
  if (ui.pressed(Key::Start)) context.desk.submit(StartGame{});
  if (ui.pressed(Key::Escape) || std::min(context.untouched, context.player_screen->age) > silence)
    context.go(after ? after : attract_screen());
}

}  // namespace lastcup
