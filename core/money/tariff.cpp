#include "money/tariff.hpp"

#include <algorithm>

namespace lastcup {
namespace {

/// What 0, 1, 2... games cost at the least.
std::vector<Money> least_costs(const Tariff& tariff, int most_games) {
  std::vector<Money> costs(1);
  for (int games = 1; games <= most_games; ++games) {
    Money least = costs.back() + tariff.single;
    for (const Bundle& bundle : tariff.bundles)
      if (bundle.games <= games)
        least =
            std::min(least, costs[static_cast<std::size_t>(games - bundle.games)] + bundle.price);
    costs.push_back(least);
  }
  return costs;
}

}  // namespace

std::vector<Money> Tariff::prices_of(int games) const {
  Money left = least_costs(*this, games).back();
  std::vector<Money> prices;
  while (std::ssize(prices) < games) left -= prices.emplace_back(std::min(single, left));
  return prices;
}

int Tariff::games_for(Money money) const {
  const std::vector<Money> costs = least_costs(*this, kMostGamesInASale);
  int games = kMostGamesInASale;
  while (games > 0 && costs[static_cast<std::size_t>(games)] > money) --games;
  return games;
}

Money Tariff::cheapest_rate() const {
  Money rate = single;
  for (const Bundle& bundle : bundles)
    rate = std::min(rate, Money::micros(bundle.price.in_micros() / bundle.games));
  return rate;
}

}  // namespace lastcup
