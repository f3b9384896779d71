// The "what if" parts of the price command.
#pragma once

#include "day/price_search.hpp"
#include "report/answer.hpp"

namespace lastcup {

/// The dearest prize for the ticket price, and the lifelines that let enough casual visitors win.
void add_backwards(Answer& answer, const Settings& settings, const PositionGraph& graph,
                   double casual_wins);

/// First-move rules and lifelines side by side, at the scenario's price or as near as is safe.
void add_other_rules(Answer& answer, const Scenario& scenario, const PositionGraph& graph,
                     const PriceWishes& wishes, const Run& run);

/// How the best price moves with the share of experts and with willingness to pay.
void add_sensitivity(Answer& answer, const Scenario& scenario, const Playbook& playbook,
                     const PriceWishes& wishes, const Run& run);

}  // namespace lastcup
