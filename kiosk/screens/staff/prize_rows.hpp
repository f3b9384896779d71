// What is in the box, as an organiser tells it to the set-up.
#pragma once

#include "screens/screen.hpp"

namespace lastcup {

/// Edits the prizes of a draft and their counts, which are by prize. Both must outlive the
/// dialogues that it opens.
void draw_prize_rows(Ui& ui, Context& context, Box box, Settings& draft,
                     std::vector<Stock>& counts);

}  // namespace lastcup
