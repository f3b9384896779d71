#include "commands/commands.hpp"
#include "day/par_sheet.hpp"
#include "settings/safety.hpp"
#include "support/booths.hpp"

namespace lastcup {
namespace {

using testing::HasSubstr;

/// One kind of visitor, who pays any price and plays once.
Scenario simple_day(const std::string& fair, double move_s) {
  return {parse_settings(
      fmt::format(
          "[game]\nstacks = 3\n[fair]\n{}\n[[crowd]]\nsight = 'all'\nslip = 0.1\npays = 1e6\n"
          "again_after_win = 0\nagain_after_loss = 0\nmove_s = {}",
          fair, move_s),
      "")};
}

Scenario small_booth(const std::string& more = "") {
  return {parse_settings("[game]\nstacks = 3\ncups = [3, 5]\n" + more, "")};
}

class Day : public testing::Test {
 protected:
  Rules rules{.stacks = {3, 3}};
  PositionGraph graph{rules};
  Playbook playbook;
  Odds odds = playbook.odds(rules, {.slip = 0.1});
};

TEST_F(Day, WithNoQueueLosesVisitorsByErlangsFormula) {
  const Days days =
      simulate_days(simple_day("hours = 50\nqueue = 0\nchangeover_s = 10", 3), playbook, 60, {});
  const double player_moves = (odds.mean_moves + odds.win_chance) / 2;
  const double load = 90.0 / 3600 * (10 + 3 * player_moves);
  EXPECT_NEAR(share_of(days.gave_up, days.joined), load / (1 + load), 0.003);
}

TEST_F(Day, WithNoCongestionIsCompoundPoisson) {
  const Days days = simulate_days(simple_day("hours = 1\nchangeover_s = 0\nfixed_cost = 7", 0),
                                  playbook, 8000, {});
  const double p = odds.win_chance;  // a win leaves 0.00 of the ticket, and a loss 0.95
  EXPECT_NEAR(days.mean_games(), 90, 0.4);
  EXPECT_NEAR(days.mean_profit(), 90 * (1 - p) * 0.95 - 7, 0.3);
  EXPECT_NEAR(std::pow(days.profit_deviation(), 2) / (90 * (1 - p) * 0.95 * 0.95), 1, 0.06);
}

TEST_F(Day, StopsSellingWhenTheBoxIsEmptyButKnowsWhatItWanted) {
  Scenario scenario = simple_day("", 1);
  scenario.stock = 10;
  const Days days = simulate_days(scenario, playbook, 200, {});
  EXPECT_EQ(days.played().wins, 200 * 10);
  EXPECT_EQ(days.minute_sold_out.total, 200);
  EXPECT_GT(days.prizes_wanted.quantile(0.5), 100);
}

TEST(ParSheet, MatchesBinomialsByHand) {
  const ParSheet par{0.5, {cents(100), {}}, cents(75)};
  EXPECT_DOUBLE_EQ(par.deviation_a_game(), 0.5);
  EXPECT_DOUBLE_EQ(par.payout_band(100).low, 0.40 / 0.75);
  EXPECT_DOUBLE_EQ(par.payout_band(100).high, 0.60 / 0.75);
  EXPECT_EQ(par.games_until_ahead(), 13);  // 9 or more wins in 12 have a chance of 7.3%
  EXPECT_FALSE((ParSheet{0.8, par.stakes, par.price}.games_until_ahead()));
}

TEST(Profit, IsTheSameOnAnyNumberOfThreads) {
  EXPECT_EQ(profit_command(small_booth(), 100, {.threads = 1}).figures,
            profit_command(small_booth(), 100, {.threads = 3}).figures);
}

TEST(Price, FindsTheKnownOptimumAndKeepsAMargin) {
  // With free prizes and no queue, price / (1 + (price / 4)^2) peaks at 4.
  const Scenario scenario = small_booth(
      "[prize]\ncost = 0\n[consolation]\ncost = 0\n[fair]\nchangeover_s = 0\nprice_sensitivity = "
      "2\n"
      "[[crowd]]\npays = 4\nmove_s = 0");
  const PositionGraph graph(scenario.settings.rules);
  const Playbook playbook;
  EXPECT_NEAR(search_prices(scenario, playbook, {}, 400, {}).best().price.in_units(), 4, 0.51);
  EXPECT_EQ(lowest_price({}, {.margin = 0.6}), cents(200));
}

TEST(Price, IsNeverBelowTheSafeOneAndSaysWhenNothingPays) {
  const Answer answer = price_command(
      small_booth("[fair]\nfixed_cost = 500\n[[crowd]]\npays = 0.3"), {}, {.threads = 2});
  EXPECT_EQ(answer.figures["recommended"], answer.figures["safe"]);
  EXPECT_THAT(to_text(answer.document), HasSubstr("No price makes money"));
}

TEST(Price, WorksBackToTheDearestPrize) {
  Settings settings;
  settings.prize.cost = dearest_prize(settings).value();
  EXPECT_EQ(price_limits(settings).safe, cents(100));
  settings.prize.cost += cents(1);
  EXPECT_GT(price_limits(settings).safe, cents(100));
}

TEST(Overrides, ChangeAnySettingAndNoFile) {
  const ScratchBooth booth;
  std::vector<Edit> edits;
  for (const char* text : {"game.first_move=house", "game.cups=[2,4]", "prize.cost=2.50",
                           "kiosk.review=false", "crowd[2].slip=0.5"})
    edits.push_back(parse_override(text));
  const Settings settings = load_settings(booth.folder, edits);
  EXPECT_EQ(settings.rules, (Rules{.cups = {2, 4}, .first_move = FirstMove::House}));
  EXPECT_EQ(settings.prize.cost, cents(250));
  EXPECT_EQ(settings.crowd.at(1), default_crowd().at(1));
  EXPECT_EQ(settings.crowd.at(2).player.slip, 0.5);
  EXPECT_TRUE(is_empty(booth.folder.path));
  EXPECT_THAT(failure_of([&] { load_settings(booth.folder, {parse_override("prize.cots=1")}); }),
              HasSubstr("Did you mean cost"));
}

TEST(Examples, AreSafeToOpen) {
  int examples = 0;
  for (const Path& folder :
       std::filesystem::directory_iterator(LASTCUP_SOURCE "/assets/examples")) {
    const Settings settings = load_settings({folder});
    EXPECT_FALSE(objection_to(settings)) << folder;
    EXPECT_GE(settings.money.ticket_price, price_limits(settings).safe) << folder;
    ++examples;
  }
  EXPECT_GE(examples, 3);
}

}  // namespace
}  // namespace lastcup
