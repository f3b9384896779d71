#include "day/days.hpp"

#include <cmath>

namespace lastcup {

Days& Days::operator+=(const Days& more) {
  profit += more.profit;
  prizes += more.prizes;
  minute_sold_out += more.minute_sold_out;
  by_kind.resize(std::max(by_kind.size(), more.by_kind.size()));
  for (std::size_t i = 0; i < more.by_kind.size(); ++i) by_kind[i] += more.by_kind[i];
  gave_up += more.gave_up;
  joined += more.joined;
  return *this;
}

Tally Days::played() const {
  Tally all;
  for (const Tally& tally : by_kind) all += tally;
  return all;
}

double Days::mean_profit() const {
  double mean = 0;
  for (const auto& [amount, times] : profit.counts)
    mean += amount.in_units() * share_of(times, count());
  return mean;
}

double Days::profit_deviation() const {
  const double mean = mean_profit();
  double variance = 0;
  for (const auto& [amount, times] : profit.counts)
    variance += (amount.in_units() - mean) * (amount.in_units() - mean) * share_of(times, count());
  return std::sqrt(variance);
}

Count Days::count_below(Money amount) const {
  Count days = 0;
  for (const auto& [made, times] : profit.counts) days += made < amount ? times : 0;
  return days;
}

}  // namespace lastcup
