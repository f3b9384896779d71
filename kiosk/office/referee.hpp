#pragma once

#include "ledger/reader.hpp"

namespace lastcup {

/// Why an entry could not honestly follow these books, if it could not. This is written apart
/// from the booth on purpose: it is the check on it. Past games are looked up in `ledger`.
std::optional<std::string_view> foul_in(const Books& books, const Entry& entry,
                                        const LedgerReader& ledger);

}  // namespace lastcup
