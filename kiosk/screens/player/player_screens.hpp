// The screens that players see. Each lives in the file of its name.
#pragma once

#include "screens/parts/props.hpp"
#include "screens/parts/stage.hpp"

namespace lastcup {

ScreenPointer attract_screen();
ScreenPointer rules_screen();
/// With a match, it takes that game up where it stands.
ScreenPointer play_screen(const std::optional<Match>& resumed = std::nullopt);
/// Without `stays`, it stays as long as its kind of win needs.
ScreenPointer win_screen(std::optional<Millis> stays = std::nullopt);
ScreenPointer loss_screen();
ScreenPointer review_screen();
ScreenPointer lesson_screen();
ScreenPointer lab_screen();
ScreenPointer out_of_order_screen();
/// Its picture alone, for when there is no booth to ask. Returns the corner for a button.
Box draw_out_of_order(Ui& ui, const Texts& say, const std::string& cause);

/// For a screen that a player may leave at any time: the start key starts a game, and Escape or a
/// long silence leads back to the attract screen.
inline void allow_leaving(const Ui& ui, Context& context,
                          Millis silence = std::chrono::seconds(45)) {
  if (ui.pressed(Key::Start)) context.desk.submit(StartGame{});
  if (ui.pressed(Key::Escape) || std::min(context.untouched, context.player_screen->age) > silence)
    context.go(attract_screen());
}

}  // namespace lastcup
