#include <random>

#include "commands/commands.hpp"
#include "games/random_bits.hpp"
#include "pricing/forecast.hpp"
#include "pricing/par_sheet.hpp"
#include "pricing/safety.hpp"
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
  scenario.stock = {10};
  const Outlook crowd = forecast(scenario, playbook, {}, 200).crowd;
  EXPECT_EQ(crowd.days.played().wins, 200 * 10);
  EXPECT_EQ(crowd.days.box.minute_sold_out.total, 200);
  EXPECT_GT(crowd.bottomless.box.won.quantile(0.5), 100);
}

TEST_F(Day, TurnsAThrongAwayByErlangsFormulaToo) {
  const Days days = simulate_days(
      simple_day("visitors_per_hour = 20000\nqueue = 0\nchangeover_s = 10", 3), playbook, 100, {});
  const double load = 20'000.0 / 3600 * (10 + 3 * (odds.mean_moves + odds.win_chance) / 2);
  EXPECT_NEAR(share_of(days.joined, days.played().games) / (1 + load), 1, 0.01);
}

TEST(Job, StopsAnAnswerAndHearsOfItsStages) {
  std::set<std::string> stages;
  const Job job{[&] { return stages.contains("Comparing"); },
                [&](std::string_view stage, double) { stages.emplace(stage); }};
  EXPECT_THROW(price_command(small_booth(), {}, {.job = job}), Stopped);
  EXPECT_TRUE(stages.contains("Simulating days"));
}

TEST(ParSheet, MatchesBinomialsByHand) {
  const ParSheet par{{{0.5, {}}, {0.5, cents(100)}}, cents(75)};
  EXPECT_DOUBLE_EQ(par.deviation_a_game(), 0.5);
  EXPECT_DOUBLE_EQ(par.payout_band(100).low, 0.40 / 0.75);
  EXPECT_DOUBLE_EQ(par.payout_band(100).high, 0.60 / 0.75);
  EXPECT_EQ(par.games_until_ahead(), 13);  // 9 or more wins in 12 have a chance of 7.3%
  EXPECT_FALSE((ParSheet{{{0.2, {}}, {0.8, cents(100)}}, par.price}.games_until_ahead()));
}

TEST(ParSheet, HasTheBinomialsBandAfterManyGames) {
  const ParSheet par{{{0.7, cents(5)}, {0.3, cents(105)}}, cents(100)};
  const Binomial wins{100'000, 0.3};
  EXPECT_NEAR(par.payout_band(100'000).low, 0.05 + share_of(wins.quantile(0.025), 100'000), 1e-9);
  EXPECT_NEAR(par.payout_band(100'000).high, 0.05 + share_of(wins.quantile(0.975), 100'000), 1e-9);
}

TEST(ParSheet, HoldsForSeveralPrizesOfWhichOneIsRare) {
  const ParSheet par{
      {{0.48, Money::micros(24'000)}, {0.45, cents(15)}, {0.065, cents(250)}, {0.005, cents(1500)}},
      cents(45)};
  RandomBits random = seeded_bits(3, 0);
  const auto payouts_after = [&](int games) {
    Spread<double> payouts;
    while (payouts.total < 8000) {
      Money cost;
      int left = games;
      double chance_left = 1;
      for (const auto& [chance, each] : par.payouts) {
        const int count = &each == &par.payouts.back().cost
                              ? left
                              : std::binomial_distribution(left, chance / chance_left)(random);
        cost += each * count;
        left -= count;
        chance_left -= chance;
      }
      payouts.add(cost.in_units() / (par.price * games).in_units());
    }
    return payouts;
  };
  for (const int games : {100, 100'000}) {
    const Spread<double> seen = payouts_after(games);
    const Interval band = par.payout_band(games);
    EXPECT_TRUE((Interval{seen.quantile(0.018), seen.quantile(0.032)}.contains(band.low))) << games;
    EXPECT_TRUE((Interval{seen.quantile(0.968), seen.quantile(0.982)}.contains(band.high)))
        << games;
  }
  const Spread<double> ahead = payouts_after(static_cast<int>(par.games_until_ahead().value()));
  EXPECT_TRUE((Interval{ahead.quantile(0.94), ahead.quantile(0.96)}.contains(1)));
}

TEST(Profit, IsTheSameOnAnyNumberOfThreads) {
  EXPECT_EQ(profit_command(small_booth(), 100, {.threads = 1}).figures,
            profit_command(small_booth(), 100, {.threads = 3}).figures);
}

TEST(Overrides, ChangeAnySettingAndNoFile) {
  const ScratchBooth booth;
  std::vector<Edit> edits;
  for (const char* text : {"game.first_move=house", "game.cups=[2,4]", "prize.cost=2.50",
                           "kiosk.review=false", "crowd[2].slip=0.5"})
    edits.push_back(parse_override(text));
  const Settings settings = load_settings(booth.folder, edits);
  EXPECT_EQ(settings.ladder[0].rules, (Rules{.cups = {2, 4}, .first_move = FirstMove::House}));
  EXPECT_EQ(settings.ladder[0].prize->cost, cents(250));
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
    EXPECT_TRUE(is_safe({settings}, Playbook(), {})) << folder;
    ++examples;
  }
  EXPECT_GE(examples, 3);
}

}  // namespace
}  // namespace lastcup
