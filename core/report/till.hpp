// Amounts as they are counted at the booth.
#pragma once

#include "settings/settings.hpp"

namespace lastcup {

/// "$2.50", or "10 × ride ticket" in a booth that takes tokens.
std::string in_till(Money amount, const MoneySettings& money);

/// "exact", "$1.00 over" or "$1.00 short".
std::string over_or_short(Money difference, const MoneySettings& money);

}  // namespace lastcup
