#pragma once

#include "ledger/reader.hpp"
#include "report/answer.hpp"

namespace lastcup {

/// Replays every entry, and checks the seals, the rules, the house, the money, the stored totals
/// and the fairness of the deals.
Answer audit_command(const LedgerReader& ledger, const Job& job = {});

}  // namespace lastcup
