#include "support/learning.hpp"

#include "commands/commands.hpp"
#include "pricing/glimpse.hpp"
#include "support/fair.hpp"

namespace lastcup {
namespace {

TEST(Learning, EarnsNearlyWhatKnowingWouldAndItsRangesHold) {
  const LearningScore score = score_learning("fair.pays = 2", 200, {1, 2});
  EXPECT_GE(score.share_on(2), 0.88);
  EXPECT_GE(score.share_on(4), 0.93);
  for (const Count held : {score.visitors_held[3], score.pays_held[3]})
    EXPECT_NEAR(share_of(held, score.crowds), 0.9, 0.05);
}

TEST(Learning, AHeadCountTellsWhatOnePriceCannot) {
  const Playbook playbook;
  Belief blind({parse_settings("fair.pays = 2", "")}, playbook, {});
  Belief counted = blind;
  blind.learn({0, cents(200), 100, 4});
  counted.learn({0, cents(200), 100, 4, 300});
  const auto width = [](Interval range) { return range.high / range.low; };
  EXPECT_LT(width(counted.pays()), width(blind.pays()) / 1.5);
  EXPECT_LT(counted.pays().high, 2);
  EXPECT_GT(counted.visitors_per_hour().low, 180);
}

TEST(Learning, SuggestsATrialOnlyWithDaysLeftToGainFromIt) {
  const Playbook playbook;
  Belief belief({parse_settings("fair.pays = 2", "")}, playbook, {});
  for (int day = 0; day < 3; ++day) belief.learn({0, cents(200), 220, 4});
  EXPECT_EQ(belief.price_to_try(0), std::nullopt);
  EXPECT_NE(belief.price_to_try(100).value_or(cents(200)), cents(200));
}

TEST(Learning, PlansTomorrowForTheCrowdThatTheLedgerShows) {
  const ScratchBooth booth(
      "money.payment = 'attendant'\nfair = {pays = 1, visitors_per_hour = 40}");
  PlanWishes wishes{.fair = {load_settings(booth.folder)},
                    .history = History{booth.folder.ledger()}};
  EXPECT_THAT(to_text(plan_command(wishes, {}, {1, 2}).document),
              testing::HasSubstr("not sold games"));

  fill_ledger(booth.folder, 300, 1);  // 80 games an hour at 1.00, where 25 were forecast
  const Answer answer = plan_command(wishes, booth.folder, {1, 2});
  EXPECT_GT(answer.figures["learnt"]["best_price"], 1);
  EXPECT_EQ(answer.figures["plans"][0]["price"], answer.figures["learnt"]["best_price"]);
  const Scenario learnt{load_settings(booth.folder)};
  EXPECT_NEAR(glimpse(learnt.at_price(cents(100)), Playbook(), {}).mean_games() / 4, 80, 20);
}

TEST(APrize, IsNotGivenUpAfterOneEarlyWinButIsAfterASteadyRun) {
  EXPECT_GT(hours_it_will_last(2, 1, 0.2, 0.1), 5);
  EXPECT_NEAR(hours_it_will_last(20, 20, 2, 10), 2, 1e-9);
  EXPECT_LT(hours_it_will_last(20, 20, 1, 5), 2);
}

}  // namespace
}  // namespace lastcup
