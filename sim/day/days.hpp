// What many simulated days add up to.
#pragma once

#include <map>

#include "engine/blocks.hpp"
#include "money/money.hpp"

namespace lastcup {

/// How often each value came up. Its size depends on the length of a day, not on how many.
template <class Value>
struct Spread {
  std::map<Value, Count> counts;
  Count total = 0;

  void add(Value value, Count times = 1) {
    counts[value] += times;
    total += times;
  }
  Spread& operator+=(const Spread& more) {
    for (const auto& [value, times] : more.counts) add(value, times);
    return *this;
  }
  /// The least value that at least `level` of the days do not pass.
  Value quantile(double level) const {
    Count seen = 0;
    for (const auto& [value, times] : counts)
      if (share_of(seen += times, total) >= level) return value;
    return {};
  }
  /// Of money, in main units.
  double mean() const {
    double sum = 0;
    for (const auto& [value, times] : counts) {
      if constexpr (std::is_same_v<Value, Money>)
        sum += value.in_units() * share_of(times, total);
      else
        sum += static_cast<double>(value) * share_of(times, total);
    }
    return sum;
  }
};

/// What became of one prize, or of the whole box.
struct PrizeDays {
  Spread<Count> won;
  Spread<Count> minute_sold_out;  // on the days that it ran out

  PrizeDays& operator+=(const PrizeDays& more);
  double chance_of_selling_out() const { return share_of(minute_sold_out.total, won.total); }
};

struct Days {
  Spread<Money> profit;
  Spread<Money> takings;
  PrizeDays box;
  std::vector<PrizeDays> by_prize;  // lowest first
  std::vector<Tally> by_kind;       // a climb is one game, and is won if it wins a prize
  Count short_of_a_prize = 0;       // the days on which any prize ran out
  Count wristband_games = 0;
  Count gave_up = 0;  // at a full queue, or tired of waiting
  Count joined = 0;   // the queue, or tried to

  Days& operator+=(const Days& more);

  Count count() const { return profit.total; }
  Tally played() const;
  double mean_games() const { return share_of(played().games, count()); }
  double mean_wins() const { return share_of(played().wins, count()); }
  /// In main units.
  double mean_profit() const { return profit.mean(); }
  double profit_deviation() const;
  /// The days that made less than `amount`.
  Count count_below(Money amount) const;
  double chance_of_loss() const { return share_of(count_below({}), count()); }
  double chance_of_selling_out() const { return box.chance_of_selling_out(); }
};

}  // namespace lastcup
