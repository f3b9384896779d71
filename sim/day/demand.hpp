// Who pays what.
#pragma once

#include "settings/settings.hpp"

namespace lastcup {

/// What half of a kind of visitor would pay: the kind's `pays`, the fair's, or a guess. The guess
/// is a small stall's price in the booth's money, and has nothing to do with the prize's cost.
Money middling_offer(const VisitorKind& kind, const Settings& settings);

/// Whether that is the guess for any of the crowd.
bool demand_is_guessed(const Settings& settings);

/// The share of visitors who would pay `dearness` times their middling offer.
double share_at(double dearness, const FairSettings& fair);

/// The share of a kind of visitor that has no wristband and pays the ticket price.
double share_who_pay(const VisitorKind& kind, const Settings& settings);

/// Those of a kind who come by in a day, on average.
double visitors_a_day(const VisitorKind& kind, const FairSettings& fair);

/// Those of them who pay, if the queue turns nobody away.
double payers_a_day(const VisitorKind& kind, const Settings& settings);

/// The games that a payer buys at one time, on average.
double games_in_a_sale(const Settings& settings);

/// The games that a visitor of a kind plays before any coming back, on average.
double games_a_visitor(const VisitorKind& kind, const Settings& settings);

}  // namespace lastcup
