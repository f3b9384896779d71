#include "day/days.hpp"

#include <cmath>

namespace lastcup {
namespace {

template <class Sum>
void add_each(std::vector<Sum>& sums, const std::vector<Sum>& more) {
  sums.resize(std::max(sums.size(), more.size()));
  for (std::size_t i = 0; i < more.size(); ++i) sums[i] += more[i];
}

}  // namespace

PrizeDays& PrizeDays::operator+=(const PrizeDays& more) {
  won += more.won;
  minute_sold_out += more.minute_sold_out;
  return *this;
}

Days& Days::operator+=(const Days& more) {
  profit += more.profit;
  takings += more.takings;
  box += more.box;
  add_each(by_prize, more.by_prize);
  add_each(by_kind, more.by_kind);
  short_of_a_prize += more.short_of_a_prize;
  wristband_games += more.wristband_games;
  gave_up += more.gave_up;
  joined += more.joined;
  return *this;
}

Tally Days::played() const {
  Tally all;
  for (const Tally& tally : by_kind) all += tally;
  return all;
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
