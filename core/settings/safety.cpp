#include "settings/safety.hpp"

#include <fmt/core.h>

#include "odds/perfect.hpp"

namespace lastcup {

PriceLimits price_limits(const Settings& settings) {
  return price_limits(perfect_win_chance(settings.rules), stakes_of(settings),
                      settings.money.smallest_coin);
}

std::optional<std::string> objection_to(const Settings& settings) {
  if (!settings.is_paid()) return std::nullopt;
  if (perfect_win_chance(settings.rules) == 0)
    return "This deal can never be won, so nobody may be charged for it. Widen the deal or "
           "change first_move.";
  const MoneySettings& money = settings.money;
  const PriceLimits limits = price_limits(settings);
  if (money.ticket_price < limits.floor && !money.allow_price_below_floor)
    return fmt::format(
        "The ticket price of {} is below the floor of {}: a player who knows the trick costs {} "
        "a game. Raise ticket_price, or accept the risk with allow_price_below_floor = true.",
        money.currency.format(money.ticket_price), money.currency.format(limits.floor),
        money.currency.format_estimate(limits.break_even, 2));
  return std::nullopt;
}

}  // namespace lastcup
