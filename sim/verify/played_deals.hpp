// Between two perfect sides the deal fixes the game, and the order of the stacks does not matter.
// So each distinct deal is played out once, and random deals then only look their winner up.
//
// A deal is dealt as two hands of half the stacks each, which keeps the tables in the processor's
// cache: the 43 million deals of 8 stacks are 495 by 495 pairs of distinct hands.
#pragma once

#include "games/random_bits.hpp"
#include "verify/croupier.hpp"

namespace lastcup {

class PlayedDeals {
 public:
  static constexpr int kMostStacks = 10;

  /// How many games it takes to make the table.
  static Count distinct_deals(int stacks);

  /// The croupier must draw from the same ranges for every hand of one size.
  PlayedDeals(int stacks, const Croupier& croupier);

  /// Independent random deals, each as likely as the croupier makes it.
  Score sample(Count games, RandomBits seeds) const;

 private:
  // For each way that a hand's draws can fall. A left and a right add up to a place in `wins_`.
  std::vector<std::uint32_t> left_;
  std::vector<std::uint32_t> right_;
  std::vector<std::uint8_t> wins_;
};

}  // namespace lastcup
