// Small questions and answers, opened over a staff screen.
#pragma once

#include "screens/forms/page.hpp"

namespace lastcup {

/// Submits a request. If it is refused, says why and returns false.
bool attempt(Context& context, const Request& request);

/// For what is done with a player standing by.
inline void do_and_lock(Context& context, const Request& request) {
  context.staff_screens.clear();
  attempt(context, request);
  context.desk.sign_out();
}

// Dialogues. Each closes itself once it is answered. A callback that throws BadInput keeps its
// dialogue open, with the message.

ScreenPointer notice(std::string title, std::string text);
ScreenPointer choice(std::string title, std::string text, std::vector<Option> options);

using TakeText = std::function<void(Context&, const std::string&)>;
using TakeMoney = std::function<void(Context&, Money)>;
using TakeCount = std::function<void(Context&, Count)>;

ScreenPointer ask_digits(std::string title, std::string text, bool with_point, TakeText take);
ScreenPointer ask_count(std::string title, std::string text, Range limits, TakeCount take);
ScreenPointer ask_money(std::string title, std::string text, const Currency& currency,
                        TakeMoney take);
/// What changes hands at the booth: money, or in a booth that takes tokens, their number.
ScreenPointer ask_amount(std::string title, const std::string& text, const MoneySettings& money,
                         TakeMoney take);
ScreenPointer ask_text(std::string title, std::string text, TakeText take);
/// One of the usual reasons, or another that is typed.
ScreenPointer ask_reason(std::string title, std::string text, const std::vector<std::string>& usual,
                         const TakeText& take);

}  // namespace lastcup
