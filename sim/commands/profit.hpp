// The parts of the profit command's answer that the price command shows too.
#pragma once

#include "pricing/forecast.hpp"
#include "report/answer.hpp"

namespace lastcup {

Answer show_forecast(const Forecast& day);

void add_par_sheet(Answer& answer, const Forecast& day);

}  // namespace lastcup
