// The dialogues behind the counter's buttons, and how they speak of money.
#pragma once

#include "screens/screen.hpp"

namespace lastcup {

void confirm_handover(Context& context, const Match& match);
void ask_for_a_code(Context& context);
void list_recent_wins(Context& context);
void confirm_undoing(Context& context);
void count_at_a_handover(Context& context);

/// A card pays in money, also where the till takes the fair's tickets.
std::string in_tender(Money amount, Tender tender, const MoneySettings& money);
/// The credit as it would be handed back: "$2.00", or "$2.00 from the till and $5.00 to a card".
std::string credit_to_return(const Context& context);

}  // namespace lastcup
