#pragma once

#include <ostream>

#include "ledger/reader.hpp"

namespace lastcup {

/// Streams the entries as CSV, whose money columns add up to the report. Claim codes are left
/// out, since a file that is passed around must not hold the keys to unclaimed prizes.
void export_csv(const LedgerReader& ledger, bool with_moves, std::ostream& out,
                const Job& job = {});

}  // namespace lastcup
