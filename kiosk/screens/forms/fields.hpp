// The fields that edit a draft of the settings, shared by the settings screen and the set-up.
#pragma once

#include "screens/forms/form.hpp"

namespace lastcup {

void deal_fields(Form& form, Rules& rules);
void payment_fields(Form& form, MoneySettings& money);
void bundle_field(Form& form, MoneySettings& money);
void rung_prize_fields(Form& form, Settings& settings, std::size_t rung);
/// The first rung's prize, and the consolation.
void prize_fields(Form& form, Settings& settings);
void fair_fields(Form& form, FairSettings& fair, const MoneySettings& money);

}  // namespace lastcup
