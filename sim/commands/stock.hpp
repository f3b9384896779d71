// The box of prizes, as it is typed and as it is told.
#pragma once

#include "pricing/forecast.hpp"
#include "report/answer.hpp"

namespace lastcup {

/// "200,40,3", with a count for each prize. For one prize, "1,000" is a thousand. Throws BadInput.
PrizeCounts parse_stock(std::string_view text, const Ladder& ladder);

/// "with 40 prizes in the box".
std::string describe_box(const Scenario& scenario);

/// "2 h 05 min", or a dash for what never ran out.
std::string typical_sell_out(const PrizeDays& prize);

/// How many to buy, and when it runs out. `wanted` is the same prize from a bottomless box.
Json stock_figures(const PrizeDays& prize, const PrizeDays& wanted);
/// The same for each prize, lowest first.
Json figures_by_prize(const Outlook& outlook, const Scenario& scenario);

void add_prizes_to_buy(Answer& answer, const Forecast& day);

}  // namespace lastcup
