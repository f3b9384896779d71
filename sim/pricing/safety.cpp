#include "pricing/safety.hpp"

#include "settings/safety.hpp"

namespace lastcup {
namespace {

/// Each look at the days so far says yes wrongly at most once in 2000 times.
constexpr double kConfidence = 0.999;
constexpr Count kFirstDays = 160;  // with no loss among them, enough for kSafeRisk
constexpr Count kMostDays = 40'000;
constexpr Count kMostGames = 8'000'000;
/// With a tiny coin, the safe price is closed in on from this many prices.
constexpr Count kMostPricesWalked = 64;

/// From this price up, no game costs more than its ticket.
Money riskless_price(const Settings& settings) {
  const Stakes stakes = stakes_of(settings);
  return std::max(stakes.prize, stakes.consolation);
}

/// The last number that passes, going from one that does towards one that does not.
template <class Test>
Count last_to_pass(Count passes, Count fails, Count near_enough, Test test) {
  while (std::abs(fails - passes) > std::max<Count>(1, passes / near_enough)) {
    const Count middle = (passes + fails) / 2;
    (test(middle) ? passes : fails) = middle;
  }
  return passes;
}

}  // namespace

bool loses_at_most(double risk, const Scenario& scenario, const Playbook& playbook,
                   const Run& run) {
  if (scenario.settings.fair.fixed_cost == Money() &&
      scenario.price() >= riskless_price(scenario.settings))
    return true;
  const Count most_days = std::clamp(scenario.days_for(kMostGames), kFirstDays, kMostDays);
  Count days = 0;
  Count losing = 0;
  for (std::uint64_t look = 1; days < most_days; ++look) {
    const Count more = std::min(std::max(3 * days, kFirstDays), most_days - days);
    losing += simulate_days(scenario, playbook, more, run.reseeded(look)).count_below(Money());
    run.job.throw_if_stopped();
    const Interval chance = chance_interval(losing, days += more, kConfidence);
    if (!chance.contains(risk)) return chance.high < risk;
  }
  return false;
}

bool is_safe(const Scenario& scenario, const Playbook& playbook, const Run& run) {
  Scenario experts = scenario.all_experts();
  experts.settings.fair.fixed_cost = {};
  return scenario.price() >= price_limits(scenario.settings).floor &&
         loses_at_most(kSafeRisk, experts, playbook, run);
}

Money safe_price(const Scenario& scenario, const Playbook& playbook, const Run& run) {
  const Money coin = scenario.settings.money.smallest_coin;
  const auto passes = [&](Count coins) {
    return is_safe(scenario.at_price(coin * coins), playbook, run);
  };
  const Count floor = price_limits(scenario.settings).floor / coin;
  const Count stride =
      std::max<Count>(1, (riskless_price(scenario.settings) / coin - floor) / kMostPricesWalked);
  Count coins = floor;
  while (!passes(coins)) coins += stride;
  return coin * last_to_pass(coins, std::max(coins - stride, floor), 1000, passes);
}

std::optional<Money> dearest_prize(Scenario scenario, const Playbook& playbook, const Run& run) {
  const Money unit = scenario.settings.money.currency.minor_unit();
  const auto passes = [&](Count units) {
    scenario.settings.ladder[0].prize->cost = unit * units;
    return is_safe(scenario, playbook, run);
  };
  const Count absurd = scenario.price() / unit * 10'000;
  if (!passes(0) || passes(absurd)) return std::nullopt;
  return unit * last_to_pass(0, absurd, 100, passes);
}

}  // namespace lastcup
