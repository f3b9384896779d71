#include "plan/planner.hpp"

#include "base/errors.hpp"
#include "plan/anneal.hpp"
#include "pricing/advice.hpp"
#include "pricing/safety.hpp"

namespace lastcup {
namespace {

constexpr std::array kGoals{Goal::Balance, Goal::MostWinners, Goal::MostProfit};
constexpr Count kCautions = 16;
constexpr Count kGamesForAFinalist = 60'000;
constexpr Count kDaysForAPromise = 2500;
constexpr Count kMostGamesForAPromise = 1'500'000;
/// Neither the days that choose a plan nor those that test it are the ones that forecast it.
constexpr std::uint64_t kChoosingSeeds = 2U << 20U;
constexpr std::uint64_t kTestingSeeds = 3U << 20U;
/// A second plan is offered only if it beats the others at its own goal by this factor.
constexpr double kRealGain = 1.05;

struct Finalist {
  Sketch sketch;
  Scenario scenario;
  Days days;
  std::optional<bool> keeps_its_promises;

  double merit_for(Goal goal) const { return merit(goal, days.mean_wins(), days.mean_profit()); }
};

/// From bold to timid, with the two cautions out of step.
Caution caution_number(Count number) {
  return {1.2 + 1.8 * share_of(number, kCautions), 1.3 + 0.4 * static_cast<double>(number % 4)};
}

class Planner {
 public:
  Planner(const PlanSpace& space, const PlanWishes& wishes, const Playbook& playbook,
          const Run& run)
      : space_(space), wishes_(wishes), playbook_(playbook), run_(run) {}

  /// Adds each goal's best sketch at every `stride`th caution, with its days.
  void find_finalists(Count stride) {
    const Count runs = std::ssize(kGoals) * kCautions / stride;
    std::vector<std::optional<Sketch>> found(static_cast<std::size_t>(runs));
    in_parallel(runs, run_, [&](Count i) {
      const auto index = static_cast<std::size_t>(i);
      found[index] = anneal(estimator_, space_, kGoals.at(index % kGoals.size()),
                            caution_number(i / std::ssize(kGoals) * stride + stride / 2), run_.seed,
                            streams_ + index);
    });
    streams_ += found.size();
    const Count known = std::ssize(finalists_);
    for (const std::optional<Sketch>& sketch : found)
      if (sketch && std::ranges::count(finalists_, *sketch, &Finalist::sketch) == 0)
        finalists_.push_back({*sketch, estimator_.scenario_of(*sketch)});
    in_parallel(std::ssize(finalists_) - known, run_, [&](Count i) {
      Finalist& finalist = finalists_[static_cast<std::size_t>(known + i)];
      finalist.days =
          simulate_days(finalist.scenario, playbook_,
                        std::max<Count>(finalist.scenario.days_for(kGamesForAFinalist), 20),
                        run_.part().reseeded(kChoosingSeeds));
    });
    run_.job.throw_if_stopped();
  }

  void calibrate() {
    if (finalists_.empty()) return;
    const Finalist& best = *std::ranges::max_element(
        finalists_, {}, [](const Finalist& each) { return each.merit_for(Goal::Balance); });
    estimator_.calibrate(best.sketch, best.days);
  }

  const Finalist* best_for(Goal goal) {
    std::vector<Finalist*> ranked;
    for (Finalist& finalist : finalists_) ranked.push_back(&finalist);
    std::ranges::stable_sort(ranked, std::greater(),
                             [&](const Finalist* each) { return each->merit_for(goal); });
    for (Finalist* finalist : ranked) {
      if (!finalist->keeps_its_promises) finalist->keeps_its_promises = test(*finalist);
      if (*finalist->keeps_its_promises) return finalist;
    }
    return nullptr;
  }

 private:
  /// Whether something that `count` counts befalls at most 1 day in 20. A first, small look ends
  /// the hopeless cases, and what is too close to call fails.
  template <class CountDays>
  bool is_rare(const Scenario& scenario, CountDays count) const {
    const Count most =
        std::clamp<Count>(scenario.days_for(kMostGamesForAPromise), 160, kDaysForAPromise);
    for (const Count days : {std::max<Count>(most / 8, 160), most}) {
      const Count seen =
          count(simulate_days(scenario, playbook_, days, run_.reseeded(kTestingSeeds)));
      run_.job.throw_if_stopped();
      if (chance_interval(seen, days, 0.99).high < kSafeRisk) return true;
      if (share_of(seen, days) > kSafeRisk * 1.2) return false;
    }
    return false;
  }

  bool test(const Finalist& finalist) const {
    const Days& days = finalist.days;
    const Money fixed_cost = finalist.scenario.settings.fair.fixed_cost;
    const double payout = 1 - (days.mean_profit() + fixed_cost.in_units()) / days.takings.mean();
    if (days.mean_profit() <= 0 || share_of(days.short_of_a_prize, days.count()) > 2 * kSafeRisk ||
        (wishes_.payout &&
         !Interval{*wishes_.payout, *wishes_.payout + kPayoutBand}.contains(payout)))
      return false;
    return is_rare(finalist.scenario, [](const Days& more) { return more.short_of_a_prize; }) &&
           is_rare(finalist.scenario.all_experts(),
                   [&](const Days& more) { return more.count_below(-fixed_cost); }) &&
           is_safe(finalist.scenario, playbook_, run_);
  }

  const PlanSpace& space_;
  const PlanWishes& wishes_;
  const Playbook& playbook_;
  const Run& run_;
  Estimator estimator_{wishes_, space_, playbook_};
  std::vector<Finalist> finalists_;
  std::uint64_t streams_ = 0;
};

std::vector<double> prize_chances(const Ladder& ladder, const Player& player,
                                  const Playbook& playbook) {
  const std::vector<Odds> odds = playbook.odds(ladder, player);
  std::vector<double> chances;
  for (std::size_t rung = 0; rung < ladder.size(); ++rung)
    if (ladder[rung].prize) chances.push_back(odds[rung].win_chance);
  return chances;
}

}  // namespace

Plans make_plans_in(const PlanSpace& space, const PlanWishes& wishes, const Playbook& playbook,
                    const Run& run) {
  Plans result;
  if (space.rungs.empty()) return result;
  Planner planner(space, wishes, playbook, run);
  planner.find_finalists(kCautions / 2);
  planner.calibrate();
  planner.find_finalists(1);

  std::vector<const Finalist*> chosen;
  for (const Goal goal : kGoals) {
    const Finalist* best = planner.best_for(goal);
    if (!best || !std::ranges::all_of(chosen, [&](const Finalist* other) {
          return best->merit_for(goal) > kRealGain * other->merit_for(goal);
        }))
      continue;
    chosen.push_back(best);
    const Settings& settings = best->scenario.settings;
    result.plans.push_back(
        {goal,
         {best->scenario},
         prize_chances(settings.ladder, casual_of(settings.crowd).player, playbook),
         prize_chances(settings.ladder, {}, playbook)});
  }
  for (Plan& plan : result.plans) plan.day = forecast(plan.day.scenario, playbook, run);
  run.job.throw_if_stopped();
  return result;
}

}  // namespace lastcup
