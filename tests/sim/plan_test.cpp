#include "commands/commands.hpp"
#include "pricing/safety.hpp"
#include "support/booths.hpp"

namespace lastcup {
namespace {

using testing::HasSubstr;

const Run kAdvice{kAdviceSeed, 2};

std::string school_fair() {
  return std::string(kLadderBooth) +
         "smallest_coin = 0.50\n[fair]\nhours = 5\nvisitors_per_hour = 100\npays = 1.50\n";
}

PlanWishes wishes_for(const std::string& toml, PrizeCounts stock) {
  return {{parse_settings(toml, ""), std::move(stock)}};
}

TEST(Plan, LetsOneCasualVisitorInThreeWinForTwoTicketsAndSavesThat) {
  const ScratchBooth booth(school_fair());
  PlanWishes wishes = wishes_for(school_fair(), {200, 40, 3});
  wishes.price = cents(100);
  const Answer answer = plan_command(wishes, booth.folder, kAdvice);
  const Json& plan = answer.figures["plans"].at(0);
  EXPECT_EQ(plan["recommended"], true);
  EXPECT_GE(plan["casual_win_chance"], 1 / 3.0);

  const Scenario saved{load_settings(booth.folder), wishes.fair.stock};
  EXPECT_EQ(saved.price(), cents(100));
  EXPECT_EQ(profit_command(saved, {}, kAdvice).figures["mean_profit"], plan["mean_profit"]);
  EXPECT_THAT(to_html("", answer.appendix),
              testing::AllOf(HasSubstr("$1.00 a game"), HasSubstr("Bear")));
}

TEST(Plan, KeepsItsPromisesOnDaysThatItNeverSaw) {
  PlanWishes young = wishes_for("prize.cost = 2.50\nfair.pays = 2", {40});
  young.young = true;
  PlanWishes generous = wishes_for(school_fair(), {400, 80, 5});
  generous.payout = 0.25;
  PlanWishes skill = wishes_for("game.kind = 'pebbles'\nfair.pays = 2\n[[crowd]]\nsight = 2", {60});
  skill.pure_skill = true;
  for (const PlanWishes& wishes : {young, generous, skill}) {
    const Playbook playbook;
    const Plans result = make_plans(wishes, playbook, kAdvice);
    ASSERT_FALSE(result.plans.empty()) << advice_on(*result.obstacle);
    for (const Plan& plan : result.plans) {
      const Scenario& booth = plan.day.scenario;
      const Days days = simulate_days(booth, playbook, 4000, {.seed = 77});
      EXPECT_LE(share_of(days.short_of_a_prize, days.count()), 0.055);
      EXPECT_LE(simulate_days(booth.all_experts(), playbook, 4000, {.seed = 78}).chance_of_loss(),
                0.055);
      EXPECT_NEAR(days.mean_profit() / plan.day.crowd.days.mean_profit(), 1, 0.02);
      if (wishes.payout) EXPECT_NEAR(1 - days.mean_profit() / days.takings.mean(), 0.275, 0.03);
      if (wishes.pure_skill) EXPECT_NEAR(plan.perfect_chances.back(), 1, 1e-9);
      if (wishes.young) EXPECT_LE(booth.settings.ladder[0].rules.cups.high, 6);
    }
  }
}

TEST(Plan, ComesWithinTwoPercentOfTheBestOfASmallSpace) {
  const PlanWishes wishes = wishes_for(
      "prize.cost = 0.2\nmoney.smallest_coin = 0.5\nfair = {hours = 2, pays = "
      "1.5}\n[[rung]]\nprize = 'Toy'\ncost = 3",
      {50, 12});
  PlanSpace space{.most_rungs = 2};
  for (const int cups : {5, 8})
    for (const FirstMove first_move : {FirstMove::Player, FirstMove::House})
      for (const int lifelines : {0, 1, 2})
        space.rungs.push_back({.stacks = {3, 3},
                               .cups = {3, cups},
                               .first_move = first_move,
                               .lifelines = lifelines});
  const Playbook playbook;
  std::map<Goal, double> best;
  for (const Rules& first : space.rungs)
    for (const Rules& second : space.rungs)
      for (int coins = 1; coins <= 6; ++coins) {
        Scenario booth = wishes.fair.at_price(cents(50) * coins);
        booth.settings.ladder[0].rules = first;
        booth.settings.ladder[1].rules = second;
        const auto merit_of = [&](Goal goal, const Days& days) {
          return merit(goal, days.mean_wins(), days.mean_profit());
        };
        const Days glimpse = simulate_days(booth, playbook, 60, {.seed = 5});
        const auto casual = playbook.odds(booth.settings.ladder, booth.settings.crowd[0].player);
        if (std::min(casual[1].win_chance, casual[0].win_chance - casual[1].win_chance) *
                glimpse.mean_games() <
            1)
          continue;
        for (const Goal goal : {Goal::Balance, Goal::MostProfit}) {
          if (merit_of(goal, glimpse) < 0.95 * best[goal] || glimpse.short_of_a_prize > 15)
            continue;
          const Days days = simulate_days(booth, playbook, 2000, {.seed = 6});
          if (days.short_of_a_prize <= 100 && merit_of(goal, days) > best[goal] &&
              is_safe(booth, playbook, {}))
            best[goal] = merit_of(goal, days);
        }
      }
  const Plans result = make_plans_in(space, wishes, playbook, kAdvice);
  ASSERT_GE(result.plans.size(), 2);
  for (const Plan& plan : result.plans) {
    const Days& days = plan.day.crowd.days;
    EXPECT_GE(merit(plan.goal, days.mean_wins(), days.mean_profit()), 0.98 * best[plan.goal])
        << name_of(plan.goal);
  }
}

TEST(Plan, SaysWhichWishToGiveUp) {
  PlanWishes skill = wishes_for(school_fair(), {200, 40, 3});
  skill.pure_skill = true;
  PlanWishes cheap = wishes_for("prize.cost = 5\nfair.pays = 3", {40});
  cheap.price = cents(50);
  const Playbook playbook;
  EXPECT_EQ(make_plans(skill, playbook, kAdvice).obstacle, Obstacle::PureSkill);
  EXPECT_EQ(make_plans(cheap, playbook, kAdvice).obstacle, Obstacle::Price);
  EXPECT_EQ(make_plans(wishes_for("fair.fixed_cost = 9000", {}), playbook, kAdvice).obstacle,
            Obstacle::FixedCost);
}

}  // namespace
}  // namespace lastcup
