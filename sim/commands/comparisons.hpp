// The price command's tables of other booths.
#pragma once

#include "pricing/advice.hpp"
#include "report/answer.hpp"

namespace lastcup {

void add_other_rules(Answer& answer, const std::vector<OtherRules>& all, const Settings& settings);

void add_doubts(Answer& answer, const std::vector<Doubt>& doubts, const Currency& currency);

}  // namespace lastcup
