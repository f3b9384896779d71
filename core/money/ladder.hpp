// One ticket buys one climb. Each rung is a fresh deal, and a win leads to the next. The player
// gets one prize: that of the highest rung won, or of the nearest below it that has one.
#pragma once

#include <optional>
#include <vector>

#include "games/rules.hpp"
#include "money/item.hpp"

namespace lastcup {

inline constexpr std::size_t kMostRungs = 5;

struct Rung {
  Rules rules;
  std::optional<Item> prize;

  bool operator==(const Rung&) const = default;
};

using Ladder = std::vector<Rung>;

/// The rung whose prize a player gets for winning so many, if there is one.
inline std::optional<std::size_t> paying_rung(const Ladder& ladder, std::size_t rungs_won) {
  while (rungs_won-- > 0)
    if (ladder.at(rungs_won).prize) return rungs_won;
  return std::nullopt;
}

/// Lowest first.
inline std::vector<Item> prizes_of(const Ladder& ladder) {
  std::vector<Item> prizes;
  for (const Rung& rung : ladder)
    if (rung.prize) prizes.push_back(*rung.prize);
  return prizes;
}

/// Without the prizes for which `is_left(index among the prizes)` is false, and without the rungs
/// above the highest that is left. No rung below that is skipped, or a dearer prize would be
/// easier.
template <class IsLeft>
Ladder within_stock(Ladder ladder, IsLeft is_left) {
  std::size_t index = 0;
  for (Rung& rung : ladder)
    if (rung.prize && !is_left(index++)) rung.prize.reset();
  while (!ladder.empty() && !ladder.back().prize) ladder.pop_back();
  return ladder;
}

}  // namespace lastcup
