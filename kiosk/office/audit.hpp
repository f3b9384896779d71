#pragma once

#include "ledger/reader.hpp"
#include "report/answer.hpp"

namespace lastcup {

/// Replays every entry, and checks the seals, the rules, the house, the money, the stored totals
/// and the fairness of the deals. Its memory does not grow with the number of games.
Answer audit_command(const LedgerReader& ledger, const Job& job = {});

/// What is wrong with the file's structure or its seals: the part of an audit that a copy needs.
std::vector<std::string> storage_faults(const LedgerReader& ledger, const Job& job = {});

}  // namespace lastcup
