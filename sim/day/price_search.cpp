#include "day/price_search.hpp"

#include <algorithm>
#include <utility>

#include "settings/safety.hpp"

namespace lastcup {
namespace {

constexpr int kFirstSpread = 9;

}  // namespace

const PricePoint& PriceCurve::best() const {
  return *std::ranges::max_element(points, {}, [](const PricePoint& point) {
    return std::pair(point.within_risk, point.mean_profit);
  });
}

Money lowest_price(const Settings& settings, const PriceWishes& wishes) {
  const PriceLimits limits = price_limits(settings);
  const Money coin = settings.money.smallest_coin;
  const Money for_margin = Money::near(limits.break_even / (1 - wishes.margin.value_or(0)));
  return std::max(limits.safe, for_margin.rounded_up(coin));
}

PriceCurve search_prices(Scenario scenario, const Playbook& playbook, const PriceWishes& wishes,
                         Count days, const Run& run) {
  Settings& settings = scenario.settings;
  const Money coin = settings.money.smallest_coin;
  std::map<Count, PricePoint> tried;  // by the price in coins
  Progress progress(run.job, "Trying prices", 2.0 * kFirstSpread * static_cast<double>(days));
  const auto try_price = [&](Count coins) {
    if (tried.contains(coins)) return;
    settings.money.ticket_price = coin * coins;
    const Days result = simulate_days(scenario, playbook, days, run, &progress);
    PricePoint point{coin * coins, result.mean_profit(), result.mean_games(),
                     result.chance_of_loss(),
                     share_of(result.minute_sold_out.total, result.count())};
    if (wishes.risk)
      point.within_risk =
          point.chance_of_loss <= *wishes.risk &&
          simulate_days(scenario.all_experts(), playbook, days, run).chance_of_loss() <=
              *wishes.risk;
    tried.emplace(coins, point);
  };
  const auto curve = [&] {
    PriceCurve all;
    for (const auto& [coins, point] : tried) all.points.push_back(point);
    return all;
  };

  const Count least = lowest_price(settings, wishes) / coin;
  Count most = 2 * least + 2;
  for (const VisitorKind& kind : settings.crowd)
    most = std::max(most, middling_offer(kind, settings) * 3 / coin);
  for (int i = 0; i < kFirstSpread; ++i)
    try_price(std::llround(static_cast<double>(least) *
                           std::pow(share_of(most, least), i / (kFirstSpread - 1.0))));

  // Halve the gaps beside the best price, down to one coin or to what the noise would hide.
  for (std::size_t before = 0; std::exchange(before, tried.size()) != tried.size();) {
    const Count best = curve().best().price / coin;
    const auto at = tried.find(best);
    const Count below = at == tried.begin() ? best : std::prev(at)->first;
    const Count above = std::next(at) == tried.end() ? best : std::next(at)->first;
    for (const Count neighbour : {below, above})
      if (std::abs(neighbour - best) > best / 25) try_price((best + neighbour) / 2);
  }
  return curve();
}

std::optional<Money> dearest_prize(Settings settings) {
  const Money unit = settings.money.currency.minor_unit();
  const auto is_safe = [&](Count units) {
    settings.prize.cost = unit * units;
    return price_limits(settings).safe <= settings.money.ticket_price;
  };
  Count low = 0;
  Count high = settings.money.ticket_price / unit * 10'000;
  if (!is_safe(low) || is_safe(high)) return std::nullopt;
  while (high - low > 1) {
    const Count middle = (low + high) / 2;
    (is_safe(middle) ? low : high) = middle;
  }
  return unit * low;
}

}  // namespace lastcup
