// The small things that several of the players' screens show.
#pragma once

#include "screens/screen.hpp"

namespace lastcup {

/// A picture and a few words on a dark plate.
void draw_pill(Ui& ui, Box box, std::string_view art, const std::string& words,
               Colour ground = kInk);

/// A gloved finger that bobs below `tip`, for those who cannot read yet.
void point_at(Ui& ui, Vec tip, Millis time);

void language_button(Ui& ui, Context& context, Box box);

/// "$1.00", or "4 × ride ticket".
std::string price_tag(const Context& context, Money amount);
/// The price of a game, over that of any bundles, on a red plate.
void draw_prices(Ui& ui, const Context& context, Box box);

/// Whether the next game is paid for by hand, as PLAY is pressed.
bool pays_by_hand(const Context& context);
/// The credit and any free game, with the picture that goes with it.
void draw_credit(Ui& ui, const Context& context, Box box);

/// The seconds left, once a player who has stopped touching the screen must be warned.
std::optional<std::chrono::seconds> countdown_of(const Context& context);

}  // namespace lastcup
