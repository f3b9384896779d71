// The prizes of a ladder, each higher and larger than the last: stairs in a wide box, and one
// shelf over another in a tall one.
#pragma once

#include "screens/parts/steps.hpp"

namespace lastcup {

/// Before paying: each prize with its chances. They beckon in turn.
void draw_shelf_on_offer(Ui& ui, const Context& context, Box box, Millis time);

/// The latest climb. `arrived` goes from 0 to 1 as the climber hops on to
/// the latest rung. It stands still unless `time` advances. Until `decided`, it does not
/// give away how that rung has ended.
void draw_shelf_of(Ui& ui, const Context& context, Box box, Millis time, double arrived = 1,
                   bool decided = true);

}  // namespace lastcup
