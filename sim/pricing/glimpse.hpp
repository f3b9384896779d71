// Rough answers that come quickly enough to follow a finger, or the day as it goes.
#pragma once

#include <algorithm>

#include "day/model.hpp"

namespace lastcup {

/// A few of the days that `forecast` has many of.
Days glimpse(const Scenario& scenario, const Playbook& playbook, const Run& run);

struct SweptPrice {
  Money price;
  double mean_profit = 0;
  Interval band;  // of nine days in ten
};

/// The highest price that is worth a look.
Money top_of_the_sweep(const Settings& settings);
/// Evenly from one coin to that.
std::vector<SweptPrice> sweep_prices(const Scenario& scenario, const Playbook& playbook,
                                     const Run& run);

/// How long a prize will last, at a pace between the forecast and that of the day so far. The
/// forecast counts for as much as four wins, so that one early bear raises no alarm.
inline double hours_it_will_last(Count left, Count won, double hours_so_far,
                                 double forecast_an_hour) {
  constexpr double kWinsOfTheForecast = 4;
  return static_cast<double>(left) *
         (kWinsOfTheForecast / std::max(forecast_an_hour, 0.01) + hours_so_far) /
         (kWinsOfTheForecast + static_cast<double>(won));
}

}  // namespace lastcup
