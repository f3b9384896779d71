#include "pebbles/closed_sets.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace lastcup {
namespace {

/// A closed set. Dropping its largest pile leaves a closed set, so they form a tree.
struct Prefix {
  std::uint64_t missing = 0;    // bit m: there is no pile of m, which is below `largest`
  std::uint64_t forbidden = 0;  // bit i: two missing sizes add up to largest + 1 + i
  int largest = 0;
  int sum = 0;
  int piles = 0;
};

/// Calls `visit` on each closed set of at most `most` pebbles that adds one pile to `set`.
template <class Visit>
[[gnu::always_inline]] inline void for_each_child(const Prefix& set, int most, Visit visit) {
  // Any higher, and the new pile would split into the least missing size and a skipped one.
  const int least_missing =
      set.missing != 0 ? std::countr_zero(set.missing) : set.largest + 2;  // or the two next sizes
  const int reach = std::min(least_missing, most - set.sum - set.largest);
  if (reach <= 0) return;
  std::uint64_t open = ~set.forbidden & ((std::uint64_t{1} << reach) - 1);
  std::uint64_t missing = set.missing;
  std::uint64_t forbidden = set.forbidden;
  for (int size = set.largest + 1; open != 0; ++size, open >>= 1U) {
    if (open & 1U) visit(Prefix{missing, forbidden >> 1U, size, set.sum + size, set.piles + 1});
    forbidden = (forbidden | missing) >> 1U;
    missing |= size < 64 ? std::uint64_t{1} << size : 0;
  }
}

struct Census {
  std::vector<ClosedSetCounts> by_sum;

  void note(const Prefix& set) {
    ClosedSetCounts& counts = by_sum[static_cast<std::size_t>(set.sum)];
    ++counts.by_piles[static_cast<std::size_t>(set.piles)];
    ++counts.by_largest_pile[static_cast<std::size_t>(set.largest)];
  }

  void walk(const Prefix& root) {
    const int most = static_cast<int>(by_sum.size()) - 1;
    std::vector<Prefix> stack(4096);
    stack[0] = root;
    for (std::size_t top = 1; top > 0;) {
      const Prefix set = stack[--top];
      note(set);
      for_each_child(set, most, [&](const Prefix& child) { stack[top++] = child; });
    }
  }

  Census& operator+=(const Census& more) {
    by_sum.resize(more.by_sum.size());
    for (std::size_t n = 0; n < by_sum.size(); ++n) {
      const auto add = [&](auto member) {
        auto& mine = by_sum[n].*member;
        std::ranges::transform(mine, more.by_sum[n].*member, mine.begin(), std::plus());
      };
      add(&ClosedSetCounts::by_piles);
      add(&ClosedSetCounts::by_largest_pile);
    }
    return *this;
  }
};

/// Counts the top of the tree, and returns the roots of what is left, to be shared out.
void split_tree(const Prefix& set, Census& top, std::vector<Prefix>& roots) {
  constexpr int kChoicesMade = 7;
  if (set.missing != 0 && set.largest >= std::countr_zero(set.missing) + kChoicesMade)
    return roots.push_back(set);
  top.note(set);
  for_each_child(set, static_cast<int>(top.by_sum.size()) - 1,
                 [&](const Prefix& child) { split_tree(child, top, roots); });
}

void list_below(const Prefix& set, Range pebbles, Position& piles,
                std::vector<std::vector<Position>>& lists) {
  if (pebbles.contains(set.sum)) lists[static_cast<std::size_t>(set.sum)].push_back(piles);
  for_each_child(set, pebbles.high, [&](const Prefix& child) {
    piles.push_back(child.largest);
    list_below(child, pebbles, piles, lists);
    piles.pop_back();
  });
}

template <class Counts>
Range occupied(const Counts& counts) {
  const auto some = [](Count count) { return count > 0; };
  return {static_cast<int>(std::ranges::find_if(counts, some) - counts.begin()),
          static_cast<int>(counts.rend() - std::find_if(counts.rbegin(), counts.rend(), some)) - 1};
}

}  // namespace

Count ClosedSetCounts::with_parity(std::size_t parity) const {
  Count count = 0;
  for (std::size_t piles = parity; piles < by_piles.size(); piles += 2) count += by_piles.at(piles);
  return count;
}

Range ClosedSetCounts::piles() const { return occupied(by_piles); }
int ClosedSetCounts::largest_pile() const { return occupied(by_largest_pile).high; }

std::vector<ClosedSetCounts> count_closed_sets(int most, const Run& run) {
  const Census empty{std::vector<ClosedSetCounts>(static_cast<std::size_t>(most) + 1)};
  Census census = empty;
  std::vector<Prefix> roots;
  split_tree({}, census, roots);

  // Each share takes roots from all over the tree, so that the shares are alike in size.
  const Count shares = most < 400 ? 1 : most / 8;
  Progress progress(run.job, "Counting closed sets", static_cast<double>(shares));
  census += sum_of_blocks<Census>(shares, 1, run, [&](std::uint64_t share, Count) {
    Census part = empty;
    for (std::size_t i = share; i < roots.size() && !run.job.stopped();
         i += static_cast<std::size_t>(shares))
      part.walk(roots[i]);
    progress.advance(1);
    return part;
  });
  return run.job.stopped() ? std::vector<ClosedSetCounts>() : census.by_sum;
}

std::vector<std::vector<Position>> list_closed_sets(Range pebbles) {
  std::vector<std::vector<Position>> lists(static_cast<std::size_t>(pebbles.high) + 1);
  Position piles;
  list_below({}, pebbles, piles, lists);
  return lists;
}

bool is_closed_set(const Position& piles) {
  if (piles.empty() || piles[0] < 1 ||
      std::ranges::adjacent_find(piles, std::greater_equal()) != piles.end())
    return false;
  std::vector<bool> present(static_cast<std::size_t>(piles.back()) + 1);
  for (const int size : piles) present[static_cast<std::size_t>(size)] = true;
  for (int part = 1; 2 * part < piles.back(); ++part) {
    if (present[static_cast<std::size_t>(part)]) continue;
    for (const int size : piles)
      if (size > 2 * part && !present[static_cast<std::size_t>(size - part)]) return false;
  }
  return true;
}

}  // namespace lastcup
