#include "settings/safety.hpp"

#include <fmt/format.h>

#include "odds/perfect.hpp"

namespace lastcup {

PriceLimits price_limits(const Settings& settings) {
  // A player can stop at any rung, and a prize can be sold out, so each rung costs the dearest of
  // what is at or below it.
  Money dearest = settings.consolation_cost();
  Fraction break_even = dearest.in_micros();
  Fraction reaches = 1;
  for (const Rung& rung : settings.ladder) {
    reaches *= perfect_win_chance(rung.rules);
    const Money extra = std::max(rung.prize.value_or(Item()).cost - dearest, Money());
    break_even += reaches * extra.in_micros();
    dearest += extra;
  }
  const Money coin = settings.money.smallest_coin;
  const Fraction coins = break_even / coin.in_micros();
  return {to_double(break_even / Money::kMicrosPerUnit),
          coin * ((numerator(coins) / denominator(coins)).convert_to<Count>() + 1)};
}

std::optional<Money> most_the_box_could_lose(const Settings& settings, const PrizeCounts& box) {
  const Money rate = settings.money.tariff().cheapest_rate();
  if (rate < settings.consolation_cost()) return std::nullopt;
  Money most;
  const std::vector<Item> prizes = prizes_of(settings.ladder);
  for (std::size_t i = 0; i < prizes.size(); ++i) {
    if (prizes[i].cost <= rate) continue;
    if (i >= box.size() || !box[i]) return std::nullopt;
    most += (prizes[i].cost - rate) * *box[i];
  }
  return most;
}

std::string Objection::for_the_file() const {
  constexpr std::array kRemedies{
      "Widen the deal or change first_move.",
      "Raise ticket_price and any bundles, or accept the risk with allow_price_below_floor = true.",
      "Set currency back, or start another booth folder."};
  return fmt::format("{} {}", cause, kRemedies.at(static_cast<std::size_t>(kind)));
}

std::optional<Objection> objection_to(const Settings& settings) {
  if (!settings.is_paid()) return std::nullopt;
  for (std::size_t i = 0; i < settings.ladder.size(); ++i)
    if (perfect_win_chance(settings.ladder[i].rules) == 0)
      return Objection{
          Objection::Kind::Unwinnable,
          fmt::format("{} can never be won, so nobody may be charged for it.",
                      settings.ladder.size() == 1 ? "This deal" : fmt::format("Rung {}", i + 1))};

  const MoneySettings& money = settings.money;
  const Money rate = money.tariff().cheapest_rate();
  const PriceLimits limits = price_limits(settings);
  if (rate >= limits.floor || money.allow_price_below_floor) return std::nullopt;
  return Objection{
      Objection::Kind::BelowTheFloor,
      fmt::format(
          "{} {} is below the floor of {}: a player who knows the trick costs {} a game.",
          rate < money.ticket_price ? "In a bundle, a game's price of" : "The ticket price of",
          money.currency.format_estimate(rate.in_units()), money.currency.format(limits.floor),
          money.currency.format_estimate(limits.break_even, 2))};
}

}  // namespace lastcup
