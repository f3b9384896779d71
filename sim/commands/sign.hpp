#pragma once

#include "day/playbook.hpp"
#include "report/document.hpp"

namespace lastcup {

/// To print for the stall: the prizes, the price, the rules and the true odds.
Sign sign_for(const Settings& settings, const Playbook& playbook);

}  // namespace lastcup
