// Each prize is counted on a shelf of its own, which stays its own when rungs come and go.
#pragma once

#include <array>

#include "money/ladder.hpp"
#include "odds/statistics.hpp"

namespace lastcup {

using Shelf = std::size_t;
inline constexpr Shelf kConsolationShelf = kMostRungs;

struct Stock {
  std::string name;             // as it was last dealt or counted
  std::optional<Count> in_box;  // nothing until the operator counts it
  Count counted = 0;            // what that count was
  Count owed = 0;

  /// Those that are promised to nobody.
  std::optional<Count> left() const {
    return in_box ? std::optional(*in_box - owed) : std::nullopt;
  }
  bool is_gone() const { return left().value_or(1) <= 0; }
};

using Stockroom = std::array<Stock, kConsolationShelf + 1>;

/// The shelf of each prize of a ladder, lowest first. A prize keeps the shelf that has its name.
/// One with a new name takes over a shelf that no prize names any more, as it was probably renamed.
std::vector<Shelf> shelves_for(const Ladder& ladder, const Stockroom& stock);

}  // namespace lastcup
