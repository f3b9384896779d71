#pragma once

#include "pricing/advice.hpp"
#include "report/answer.hpp"

namespace lastcup {

/// The game, the prizes and the box, which are facts.
Paragraph describe_booth(const Scenario& scenario);

inline constexpr const char* kNoPrizes =
    "There are no prizes in the box, so the booth sells nothing. Say how many you will have, as in "
    "--stock 40, or --stock 200,40,3 for three prizes.";

/// "It should make about $300 from 250 games...".
std::string what_it_makes(const Forecast& day);

/// The traffic and what visitors would pay, in a sentence.
std::string what_that_rests_on(const Settings& settings);

/// Whom the worst case leaves out and what it charges, after a space, if there is anything to say.
std::string worst_case_terms(const Settings& settings);

/// The chance of a loss.
std::string losing_days(const Days& days);

/// The crowd and its habits, which are not.
void add_assumptions(Answer& answer, const Settings& settings);

}  // namespace lastcup
