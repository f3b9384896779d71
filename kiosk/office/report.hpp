#pragma once

#include "base/folder.hpp"
#include "report/answer.hpp"
#include "report/statement.hpp"

namespace lastcup {

/// The payout report of one or more booths. Their settings give fixed costs and the stock's worth.
Answer report_command(const std::vector<BoothFolder>& folders, const Period& period);

}  // namespace lastcup
