// Format 1 knew one rung, one prize and only cash. Its entries are sealed and stay as they are for
// ever, so they are put into today's terms each time that they are read. Private to core/ledger.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "books/totals.hpp"

namespace lastcup {

// These two leave a record of a later format as it is.
void modernise_deal(nlohmann::json& dealt);
void modernise_checkpoint(nlohmann::json& books);

/// Fills in the totals that format 1 did not keep.
void modernise(Totals& totals);

}  // namespace lastcup
