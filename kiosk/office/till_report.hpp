// The till's part of the report: what each shift and each handover expected and counted.
#pragma once

#include "report/answer.hpp"
#include "report/statement.hpp"
#include "settings/settings.hpp"

namespace lastcup {

/// Of the last `most` shifts.
void add_till_counts(Answer& answer, const Statement& statement, const MoneySettings& money,
                     std::size_t most);

Json till_figures(const ShiftLine& line);

}  // namespace lastcup
