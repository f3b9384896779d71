// A past game in words, for settling a dispute.
#pragma once

#include "ledger/reader.hpp"
#include "money/currency.hpp"
#include "report/answer.hpp"
#include "settings/settings.hpp"

namespace lastcup {

/// Without a number, the latest game.
Answer replay_command(const LedgerReader& ledger, std::optional<GameNumber> game);

std::string admission_of(const Match& match, const MoneySettings& money);
std::string result_of(const Match& match);
std::string verdict_on_deal(const Round& round);
/// "the house takes 2 from the stack of 7".
std::string describe_move(const Round& round, std::size_t index);

}  // namespace lastcup
