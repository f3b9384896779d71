// What a booth is offering right now, as plain questions about its books and settings.
#pragma once

#include "books/books.hpp"
#include "settings/settings.hpp"

namespace lastcup {

/// No game is sold whose prize could not be paid.
bool sold_out(const Books& books, const Settings& settings);

/// How many more games could all be paid out, if they and those already paid for were all won.
Count games_for_sale(const Books& books, const Settings& settings);

/// How the next game would be paid for, or nothing if the credit is short.
std::optional<Admission> next_admission(const Books& books, const Settings& settings);

/// While a streak of wins is still going on, and somebody is there to be called.
bool attendant_wanted(const Books& books, const Settings& settings);
bool has_unseen_streak(const Books& books, const Settings& settings);
bool stock_is_low(const Books& books, const Settings& settings);

/// Why these settings must not take money on these books, if there is a reason.
std::optional<std::string> objection_to(const Settings& settings, const Books& books);

}  // namespace lastcup
