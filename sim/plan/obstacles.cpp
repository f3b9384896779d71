// Plans for an organiser's wishes, or else the wish that stands in the way.
#include "base/errors.hpp"
#include "plan/anneal.hpp"
#include "plan/planner.hpp"

namespace lastcup {
namespace {

/// With one rung for each prize of which there are any, from the cheapest up.
PlanWishes within_the_box(PlanWishes wishes) {
  std::multimap<Money, std::pair<Item, std::optional<Count>>> by_cost;
  Scenario& fair = wishes.fair;
  std::size_t index = 0;
  for (const Item& prize : prizes_of(fair.settings.ladder))
    if (const std::optional<Count> stock = fair.stock_at(index++); stock != 0)
      by_cost.insert({prize.cost, {prize, stock}});
  if (by_cost.empty())
    throw BadInput("There are no prizes in the box, so there is nothing to plan.");
  const Rules rules = fair.settings.ladder[0].rules;
  fair.settings.ladder.clear();
  fair.stock.clear();
  for (const auto& [cost, boxed] : by_cost) {
    fair.settings.ladder.push_back({rules, boxed.first});
    fair.stock.push_back(boxed.second);
  }
  return wishes;
}

PlanWishes without(Obstacle obstacle, PlanWishes wishes) {
  Settings& settings = wishes.fair.settings;
  if (obstacle == Obstacle::PureSkill) wishes.pure_skill = false;
  if (obstacle == Obstacle::Payout) wishes.payout.reset();
  if (obstacle == Obstacle::Young) wishes.young = false;
  if (obstacle == Obstacle::Price) wishes.price.reset();
  if (obstacle == Obstacle::Bundles) settings.money.bundles.clear();
  if (obstacle == Obstacle::FixedCost) settings.fair.fixed_cost = {};
  if (obstacle == Obstacle::SmallBox) wishes.fair.stock.clear();
  if (obstacle == Obstacle::DearPrize)
    for (Rung& rung : settings.ladder)
      rung.prize->cost = std::min(rung.prize->cost, settings.money.smallest_coin);
  return wishes;
}

bool seems_possible(const PlanWishes& wishes, const Playbook& playbook, const Run& run) {
  run.job.throw_if_stopped();
  const PlanSpace space = space_for(wishes);
  return !space.rungs.empty() &&
         anneal(Estimator(wishes, space, playbook), space, Goal::MostProfit, {}, run.seed, 0);
}

/// One wish alone if that will do, and else the last of several.
Obstacle obstacle_to(const PlanWishes& wishes, const Playbook& playbook, const Run& run) {
  for (const bool keeps_the_rest : {true, false}) {
    PlanWishes fewer = wishes;
    for (int i = 0; i < static_cast<int>(Obstacle::FewVisitors); ++i) {
      const PlanWishes before = keeps_the_rest ? wishes : fewer;
      fewer = without(static_cast<Obstacle>(i), before);
      if (fewer != before && seems_possible(fewer, playbook, run)) return static_cast<Obstacle>(i);
    }
  }
  return Obstacle::FewVisitors;
}

}  // namespace

Plans make_plans(const PlanWishes& wishes, const Playbook& playbook, const Run& run) {
  const MoneySettings& money = wishes.fair.settings.money;
  if (wishes.price &&
      (*wishes.price == Money() || !wishes.price->is_multiple_of(money.smallest_coin)))
    throw BadInput("A price of {} cannot be paid in this booth's coins. Choose a multiple of {}.",
                   money.currency.format(*wishes.price),
                   money.currency.format(money.smallest_coin));
  PlanWishes possible = within_the_box(wishes);
  const PlanSpace space = space_for(possible);
  const std::optional<DemandLesson> lesson =
      wishes.history ? learn_demand(wishes.fair, *wishes.history, playbook, run) : std::nullopt;
  Plans result;
  if (lesson) {
    possible.fair.settings.fair = lesson->learnt.settings.fair;
    possible.fair.settings.crowd = lesson->learnt.settings.crowd;
    PlanWishes at_its_price = possible;
    at_its_price.price = lesson->learnt.price();
    if (!wishes.price) result = make_plans_in(space, at_its_price, playbook, run);
  }
  if (result.plans.empty()) result = make_plans_in(space, possible, playbook, run);
  result.lesson = lesson;
  if (result.plans.empty()) result.obstacle = obstacle_to(possible, playbook, run);
  return result;
}

std::string advice_on(Obstacle obstacle) {
  switch (obstacle) {
    case Obstacle::PureSkill:
      return "Give up pure skill. If every deal can be won, a game must cost more than the dearest "
             "prize.";
    case Obstacle::Payout:
      return "Give up that share paid out. These prizes cannot come to it safely, and last the "
             "day.";
    case Obstacle::Young:
      return "Give up the short games for young players. They would win the prizes too soon.";
    case Obstacle::Price:
      return "Give up that price. At another, these prizes would be safe and would last.";
    case Obstacle::Bundles:
      return "Give up the bundle, or charge more for it. It makes a game too cheap for these "
             "prizes.";
    case Obstacle::FixedCost:
      return "Cut the fixed costs. No plan takes enough to cover them.";
    case Obstacle::SmallBox:
      return "Bring more prizes. These would not last the day, however hard the game.";
    case Obstacle::DearPrize:
      return "Give up the dearest prize, or add cheap ones below it. It needs a price that nobody "
             "would pay.";
    case Obstacle::FewVisitors:
      break;
  }
  return "Too few visitors would play. Check the hours, the visitors and what other stalls charge.";
}

}  // namespace lastcup
