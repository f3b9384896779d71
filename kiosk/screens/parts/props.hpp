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
/// The credit and any free game, with the picture that goes with it.
void draw_credit(Ui& ui, const Context& context, Box box);

}  // namespace lastcup
