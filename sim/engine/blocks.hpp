// Simulations run in fixed blocks, each keyed by the seed and its number, and add up whole
// numbers. So one seed gives the same figures on any number of threads.
#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

#include "base/job.hpp"
#include "odds/statistics.hpp"

namespace lastcup {

/// Users' seeds are below this, so adding multiples of it gives seeds of their own.
inline constexpr std::uint64_t kSeedStride = std::uint64_t{1} << 40U;

struct Run {
  std::uint64_t seed = 0;
  unsigned threads = 1;
  Job job;

  /// The same job, on luck of its own.
  Run reseeded(std::uint64_t times = 1) const { return {seed + times * kSeedStride, threads, job}; }
  /// For one of several parts that share the threads and the stage between them.
  Run part() const { return {seed, 1, job.unwatched()}; }
};

/// Calls `work(i)` for each i below `count`, in rising order of start, until the job is stopped.
template <class Work>
void in_parallel(Count count, const Run& run, Work work) {
  std::atomic<Count> next = 0;
  const auto take_turns = [&] {
    for (Count i = 0; !run.job.stopped() && (i = next++) < count;) work(i);
  };
  std::vector<std::future<void>> helpers;
  for (Count i = 1; i < std::min<Count>(run.threads, count); ++i)
    helpers.push_back(std::async(std::launch::async, take_turns));
  take_turns();
  for (std::future<void>& helper : helpers) helper.get();
}

/// Adds up `play(block number, trials in the block)` over `trials` trials.
template <class Sum, class Play>
Sum sum_of_blocks(Count trials, Count block_size, const Run& run, Play play) {
  Sum sum{};
  std::mutex mutex;
  in_parallel((trials + block_size - 1) / block_size, run, [&](Count block) {
    const Sum part =
        play(static_cast<std::uint64_t>(block), std::min(block_size, trials - block * block_size));
    const std::scoped_lock lock(mutex);
    sum += part;
  });
  return sum;
}

struct Tally {
  Count games = 0;
  Count wins = 0;
  Count moves = 0;

  Tally& operator+=(const Tally& more) {
    games += more.games;
    wins += more.wins;
    moves += more.moves;
    return *this;
  }
  bool operator==(const Tally&) const = default;
};

}  // namespace lastcup
