#include "learn/response.hpp"

#include <cmath>

namespace lastcup {
namespace {

constexpr double kLeastDemand = 2;
constexpr double kPointsInADoubling = 3;
/// Up to 1,000 games an hour, which no screen can play.
constexpr Count kDemandPoints = 28;
constexpr Count kGamesForAPoint = 50'000;

double demand_at(double point) { return kLeastDemand * std::exp2(point / kPointsInADoubling); }

/// Everybody pays, for one game, so that the visitors are the demand.
Scenario with_demand(Scenario scenario, double demand) {
  Settings& settings = scenario.settings;
  settings.money.bundles.clear();
  settings.money.ticket_price = settings.money.smallest_coin;
  settings.fair.fixed_cost = {};
  settings.fair.wristband_share = 0;
  settings.fair.price_sensitivity = 3;
  settings.fair.visitors_per_hour = demand;
  for (VisitorKind& kind : settings.crowd) kind.pays = settings.money.smallest_coin * 1000;
  return scenario;
}

}  // namespace

Response::Response(const Scenario& scenario, const Playbook& playbook, const Run& run)
    : points_(kDemandPoints) {
  in_parallel(kDemandPoints, run, [&](Count point) {
    const Scenario busy = with_demand(scenario, demand_at(static_cast<double>(point)));
    const Count count = std::max<Count>(busy.days_for(kGamesForAPoint), 10);
    const Days days = simulate_days(busy, playbook, count, run.part());
    const Days bottomless =
        busy.has_a_limit() ? simulate_days({busy.settings}, playbook, count, run.part()) : days;
    points_[static_cast<std::size_t>(point)] = {bottomless.mean_games() / busy.settings.fair.hours,
                                                days.mean_games(),
                                                days.takings.mean() - days.mean_profit()};
  });
  run.job.throw_if_stopped();
}

double Response::at(double demand, double Point::*figure) const {
  const double place = std::log2(demand / kLeastDemand) * kPointsInADoubling;
  if (place <= 0) return points_.front().*figure * demand / kLeastDemand;
  if (place >= kDemandPoints - 1) return points_.back().*figure;
  const auto below = static_cast<std::size_t>(place);
  return std::lerp(points_[below].*figure, points_[below + 1].*figure, place - std::floor(place));
}

}  // namespace lastcup
