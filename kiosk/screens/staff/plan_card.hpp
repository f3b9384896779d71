#pragma once

#include "plan/planner.hpp"
#include "ui/ui.hpp"

namespace lastcup {

/// "$312 to $370", which holds nine days in ten.
std::string profit_range(const Days& days, const Currency& currency);

/// A plan, with a picture of each prize and how many will be won. True when it is chosen.
bool plan_card(Ui& ui, Box box, const Plan& plan);

}  // namespace lastcup
