#pragma once

#include "books/totals.hpp"
#include "screens/screen.hpp"

namespace lastcup {

/// The open shift against its forecast, with a warning for each prize that will not last.
void draw_day_so_far(Ui& ui, Context& context, Box box, const Totals& shift);

}  // namespace lastcup
