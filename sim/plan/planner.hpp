// From a box of prizes to a booth. Annealing on quick estimates finds candidates, simulated days
// that all of them share pick the finalists, and fresh days give the figures.
#pragma once

#include "plan/wishes.hpp"
#include "pricing/forecast.hpp"

namespace lastcup {

/// Safe, payable in the booth's coins, quick enough for a queue, and with prizes that all last on
/// 19 days in 20.
struct Plan {
  Goal goal = Goal::Balance;
  /// Its scenario holds the planned settings.
  Forecast day;
  /// The chances of each prize or a higher one, lowest first.
  std::vector<double> casual_chances;
  std::vector<double> perfect_chances;

  const Settings& settings() const { return day.scenario.settings; }
};

/// What stands between an organiser and a plan.
enum class Obstacle {
  PureSkill,
  Payout,
  Young,
  Price,
  Bundles,
  FixedCost,
  SmallBox,
  DearPrize,
  FewVisitors
};

struct Plans {
  /// Up to three that really differ. The first is the balance, which is recommended.
  std::vector<Plan> plans;
  /// If there are none, the first wish without which there would be one.
  std::optional<Obstacle> obstacle;
  std::optional<DemandLesson> lesson;
};

/// Prizes of which the box has none are left out. Throws BadInput if that is all of them, or if the
/// price cannot be paid in the booth's coins.
Plans make_plans(const PlanWishes& wishes, const Playbook& playbook, const Run& run);
/// The same within a space of one's own.
Plans make_plans_in(const PlanSpace& space, const PlanWishes& wishes, const Playbook& playbook,
                    const Run& run);

/// What to do about it, in a sentence for the organiser.
std::string advice_on(Obstacle obstacle);

}  // namespace lastcup
