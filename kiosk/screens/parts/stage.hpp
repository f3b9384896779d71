// The tent that every player's screen is set in, with its barker and signs.
#pragma once

#include "ui/ui.hpp"

namespace lastcup {

enum class Mood { Idle, Thinking, Taking, Surprised, Cheering, Kind };

/// What the stage makes room for.
enum class Layout {
  Game,
  Climb,        // a game, with the shelf of prizes beside the same table
  Offer,        // the attract screen has more to tell
  LadderOffer,  // and still more with several prizes
};

/// Where things go, for the canvas's shape.
struct Stage {
  Box banner;
  Box table;    // pieces stand on its bottom edge
  Box sidebar;  // a column in landscape, a row in portrait
  Box shelf;    // with a ladder
  Box purse;    // with a ladder: for the prices, or the games in hand
  Box barker;
  Box bubble;
  Box controls;  // on the front of the counter
  Box main_row;  // the part of the controls for the buttons that lead on
  Box corner;    // for the language button
  Vec player_tray;
  Vec house_tray;
};

/// The tent, awning and bulbs alone. The bulbs chase while `chase` advances.
void pitch_tent(Ui& ui, Millis chase = {});

/// The tent with its counter.
Stage set_stage(Ui& ui, Millis chase = {}, Layout layout = Layout::Game);

/// The tent behind one large card, whose inside it returns.
Box set_card(Ui& ui);

void draw_barker(Ui& ui, const Stage& stage, Mood mood, const std::string& speech, Millis time);

/// A marquee sign in the backdrop, with its bulbs and title.
void draw_sign(Ui& ui, Box box, const std::string& title, double size, Millis chase);

}  // namespace lastcup
