// The closed sets of the pebble game: piles of different sizes, none of which can be split into
// two missing sizes. Their number is OEIS A179009.
#pragma once

#include "engine/blocks.hpp"
#include "games/rules.hpp"

namespace lastcup {

/// A pile of 129 needs 2,209 pebbles in all, and the walk's masks hold none that large.
inline constexpr int kMostPebblesCounted = 1500;
inline constexpr int kMostPebblesListed = 300;

/// The closed sets of one number of pebbles.
struct ClosedSetCounts {
  std::array<Count, 64> by_piles{};
  std::array<Count, 128> by_largest_pile{};

  Count with_parity(std::size_t parity) const;
  Count even() const { return with_parity(0); }
  Count odd() const { return with_parity(1); }
  /// The fewest and the most.
  Range piles() const;
  int largest_pile() const;
};

/// For every n from 0 to `most`, in one walk. Empty if interrupted.
std::vector<ClosedSetCounts> count_closed_sets(int most, const Run& run);

/// By n, for those in the range.
std::vector<std::vector<Position>> list_closed_sets(Range pebbles);

/// By the definition, for sizes in rising order.
bool is_closed_set(const Position& piles);

}  // namespace lastcup
