#include "verify/played_deals.hpp"

#include <array>
#include <bit>
#include <unordered_map>
#include <utility>

namespace lastcup {
namespace {

/// How many stacks have each height, in four bits a height. They ignore the order, and the counts
/// of a deal are the sum of its hands'.
using HeightCounts = std::uint64_t;
static_assert(PlayedDeals::kMostStacks < 16 && kCupLimits.high < 16);

HeightCounts counts_of(const Position& position) {
  HeightCounts counts = 0;
  for (const int height : position) counts += HeightCounts{1} << 4 * height;
  return counts;
}

Position position_of(HeightCounts counts) {
  Position position;
  for (int height = 0; counts != 0; ++height, counts /= 16)
    position.insert(position.end(), counts % 16, height);
  return position;
}

struct Hands {
  std::vector<HeightCounts> distinct;
  std::vector<std::uint32_t> by_way;  // indices of `distinct`
};

/// Has the croupier deal once for each way that the draws can fall, so that a bias shows here too.
Hands every_hand(int stacks, const Croupier& croupier) {
  Hands hands;
  std::unordered_map<HeightCounts, std::uint32_t> indices;
  int ways = 1;
  int digits = 0;
  const Draw next_digit = [&](Range range) {
    ways *= range.size();
    return range.low + std::exchange(digits, digits / range.size()) % range.size();
  };
  for (int way = 0; way < ways; ++way) {
    ways = 1;
    digits = way;
    const HeightCounts hand = counts_of(croupier.deal_stacks(stacks, next_digit));
    const auto [known, is_new] =
        indices.try_emplace(hand, static_cast<std::uint32_t>(indices.size()));
    if (is_new) hands.distinct.push_back(hand);
    hands.by_way.push_back(known->second);
  }
  return hands;
}

/// Blackman and Vigna's xoshiro256++. A Mersenne Twister would take longer than the look-ups.
class QuickBits {
 public:
  explicit QuickBits(RandomBits& seeds) {
    for (std::uint64_t& word : state_) {
      word = seeds();
      word = word << 32U | seeds();
    }
  }

  std::uint64_t operator()() {
    auto& [a, b, c, d] = state_;
    const std::uint64_t bits = std::rotl(a + d, 23) + a;
    const std::uint64_t shifted = b << 17U;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = std::rotl(d, 45);
    return bits;
  }

 private:
  std::array<std::uint64_t, 4> state_{};
};

/// Each way's chance is met to within 2^-32.
std::uint32_t any_way(std::span<const std::uint32_t> ways, std::uint32_t random) {
  return ways[std::uint64_t{random} * ways.size() >> 32U];
}

}  // namespace

Count PlayedDeals::distinct_deals(int stacks) {
  Count deals = 1;
  for (int i = 1; i <= stacks; ++i) deals = deals * (Rules{}.cups.size() - 1 + i) / i;
  return deals;
}

PlayedDeals::PlayedDeals(int stacks, const Croupier& croupier) {
  const Hands left = every_hand(stacks / 2, croupier);
  const Hands right = every_hand(stacks - stacks / 2, croupier);
  std::unordered_map<HeightCounts, bool> played;
  for (const HeightCounts left_hand : left.distinct)
    for (const HeightCounts right_hand : right.distinct) {
      const auto [deal, is_new] = played.try_emplace(left_hand + right_hand);
      if (is_new) deal->second = croupier.first_mover_wins(position_of(deal->first));
      wins_.push_back(deal->second);
    }
  for (const std::uint32_t hand : left.by_way)
    left_.push_back(hand * static_cast<std::uint32_t>(right.distinct.size()));
  right_ = right.by_way;
}

Score PlayedDeals::sample(Count games, RandomBits seeds) const {
  QuickBits random(seeds);
  Count wins = 0;
  for (Count game = 0; game < games; ++game) {
    const std::uint64_t bits = random();
    wins += wins_[any_way(left_, static_cast<std::uint32_t>(bits >> 32U)) +
                  any_way(right_, static_cast<std::uint32_t>(bits))];
  }
  return {games, wins};
}

}  // namespace lastcup
