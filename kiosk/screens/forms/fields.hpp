// The fields that edit a draft of the settings, shared by the settings screen and the set-up.
#pragma once

#include "screens/forms/form.hpp"

namespace lastcup {

void deal_fields(Form& form, Rules& rules);
void payment_fields(Form& form, MoneySettings& money);
void bundle_field(Form& form, MoneySettings& money);
void rung_prize_fields(Form& form, Settings& settings, std::size_t rung);
void consolation_fields(Form& form, Settings& settings);
void hours_field(Form& form, FairSettings& fair);
void fair_fields(Form& form, FairSettings& fair, const MoneySettings& money);

/// Asks for its cost at once, since a forgotten cost would make any price look safe. Throws
/// BadInput if the name is taken.
void ask_for_a_new_prize(Context& context, const Settings& settings, const std::string& name,
                         const std::function<void(Context&, const Item&)>& take);
/// An empty name leaves the rung without a prize.
void name_a_prize(Context& context, Settings& settings, std::size_t rung, const std::string& name);

/// If the draft is refused, says why and returns false.
bool save_draft(Context& context, const Settings& saved, const Settings& draft);

}  // namespace lastcup
