#pragma once

#include "devices/printer.hpp"
#include "ledger/reader.hpp"
#include "settings/settings.hpp"
#include "ui/texts.hpp"

namespace lastcup {

Receipt voucher(const Match& match, const Texts& say);
/// Of the latest shift.
Receipt shift_report(const LedgerReader& ledger, const MoneySettings& money);
Receipt test_page(const Settings& settings);

/// "482 915".
std::string spaced_code(const Match& match);

}  // namespace lastcup
