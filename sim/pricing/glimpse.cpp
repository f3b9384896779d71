#include "pricing/glimpse.hpp"

#include "pricing/advice.hpp"

namespace lastcup {

Days glimpse(const Scenario& scenario, const Playbook& playbook, const Run& run) {
  constexpr Count kGames = 100'000;
  Days days =
      simulate_days(scenario, playbook, std::max<Count>(scenario.days_for(kGames), 20), run);
  run.job.throw_if_stopped();
  return days;
}

Money top_of_the_sweep(const Settings& settings) {
  const MoneySettings& money = settings.money;
  return std::max({middling_offer(casual_of(settings.crowd), settings) * 3, money.ticket_price * 2,
                   money.smallest_coin * 4})
      .rounded_up(money.smallest_coin);
}

std::vector<SweptPrice> sweep_prices(const Scenario& scenario, const Playbook& playbook,
                                     const Run& run) {
  const Money coin = scenario.settings.money.smallest_coin;
  const Count top = top_of_the_sweep(scenario.settings) / coin;
  const Count steps = std::min<Count>(top - 1, 20);
  std::vector<SweptPrice> sweep;
  for (Count step = 0; step <= steps; ++step) {
    const Money price = coin * (1 + (top - 1) * step / steps);
    const Days days = glimpse(scenario.at_price(price), playbook, run);
    sweep.push_back(
        {price,
         days.mean_profit(),
         {days.profit.quantile(0.05).in_units(), days.profit.quantile(0.95).in_units()}});
  }
  return sweep;
}

}  // namespace lastcup
