// What games cost, singly and in bundles.
#pragma once

#include <vector>

#include "money/money.hpp"

namespace lastcup {

struct Bundle {
  int games = 2;
  Money price;

  bool operator==(const Bundle&) const = default;
};

struct Tariff {
  Money single;
  std::vector<Bundle> bundles;

  /// The cheapest way to buy exactly so many games, as the price of each. A bundle's discount falls
  /// on its last games, so that playing one and asking for the rest back gains nothing.
  std::vector<Money> prices_of(int games) const;
  /// The most games that some money buys.
  int games_for(Money money) const;
  /// What one game costs at the least, rounded down to a millionth.
  Money cheapest_rate() const;
};

inline Money sum_of(const std::vector<Money>& amounts) {
  Money sum;
  for (const Money amount : amounts) sum += amount;
  return sum;
}

/// Past this, a sale is several sales.
inline constexpr int kMostGamesInASale = 100;

}  // namespace lastcup
