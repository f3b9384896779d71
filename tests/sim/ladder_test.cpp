#include "commands/commands.hpp"
#include "commands/stock.hpp"
#include "pricing/safety.hpp"
#include "support/booths.hpp"

namespace lastcup {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Scenario ladder_fair() {
  return {load_settings({LASTCUP_SOURCE "/assets/examples/ladder-fair"}), {200, 40, 3}};
}

TEST(LadderDay, PaysTheNearestPrizeBelowAndSkipsNoRung) {
  const auto shares_with = [](const PrizeCounts& stock) {
    const Scenario experts = Scenario{parse_settings(kLadderBooth, ""), stock}.all_experts();
    const Days days = simulate_days(experts, Playbook(), 4000, {});
    std::vector<double> shares;
    for (const PrizeDays& prize : days.by_prize)
      shares.push_back(prize.won.mean() / days.mean_games());
    return shares;
  };
  const auto near = [](double share) { return testing::DoubleNear(share, 0.005); };
  const double bear = 1870.0 / 19683;
  EXPECT_THAT(shares_with({}), ElementsAre(near(10.0 / 27), near(10.0 / 27 - bear), near(bear)));
  EXPECT_THAT(shares_with({std::nullopt, 0}), ElementsAre(near(20.0 / 27 - bear), 0, near(bear)));
  EXPECT_THAT(shares_with({0, std::nullopt, 0}), ElementsAre(0, near(10.0 / 27), 0));
}

TEST(LadderDay, SellsUntilTheLastPrizeIsGoneAndNoBundleBeyondIt) {
  Scenario fair = ladder_fair();
  fair.stock = {5, 2, 0};
  fair.settings.fair.bundle_share = 1;
  const Days days = simulate_days(fair, Playbook(), 300, {});
  EXPECT_EQ(days.played().wins, 300 * 7);
  EXPECT_EQ(days.chance_of_selling_out(), 1);
  EXPECT_LT(days.by_prize[0].minute_sold_out.mean(), days.box.minute_sold_out.mean());
}

TEST(LadderDay, IsTheSameOnAnyNumberOfThreads) {
  EXPECT_EQ(profit_command(ladder_fair(), 500, {.threads = 1}).figures,
            profit_command(ladder_fair(), 500, {.threads = 3}).figures);
}

TEST(LadderDay, ChargesWristbandsNothingAndLeavesThemOutOfTheWorstCase) {
  Scenario fair = ladder_fair();
  fair.settings.fair.wristband_share = 1;
  const Answer answer = profit_command(fair, 50, {});
  EXPECT_EQ(answer.figures["mean_takings"], 0);
  EXPECT_EQ(answer.figures["chance_of_loss"], 1);
  EXPECT_EQ(answer.figures["worst_case"]["mean_games"], 0);
  EXPECT_THAT(to_text(answer.document), HasSubstr("wristbands"));
}

TEST(LadderFair, IsSafeAndLetsHalfOfAllChildrenWin) {
  const Scenario fair = ladder_fair();
  EXPECT_TRUE(is_safe(fair, Playbook(), {}));
  const Json day = profit_command(fair, 200, {}).figures;
  EXPECT_NEAR(day["kinds"][0]["win_chance"], 0.5, 0.05);
  const Json& worst = day["worst_case"];
  EXPECT_NEAR(worst["mean_takings"].get<double>() / worst["mean_games"].get<double>(), 5.0 / 3,
              1e-5);
}

TEST(LadderPrice, NamesABundleBelowTheFloorWithTheLeastThatItMayCost) {
  Scenario fair = ladder_fair();
  fair.settings.money.bundles = {{3, cents(500)}, {5, cents(500)}};
  const Answer answer = price_command(fair, {}, {});
  EXPECT_THAT(answer.failure.value(),
              HasSubstr("5 games for $5.00 is below the floor. It must cost at least $7.50."));
  EXPECT_EQ(answer.figures["unsafe_bundles"].size(), 1);
  EXPECT_EQ(answer.figures["safe"], 1.5);
}

TEST(LadderPrice, NamesABundleThatIsAboveTheFloorAndStillNotSafe) {
  const Scenario booth{parse_settings("prize.cost = 2.50\nfair.pays = 2.50\n[money]\n"
                                      "ticket_price = 3\nbundles = [{games = 3, price = 6}]",
                                      ""),
                       {40}};
  EXPECT_FALSE(is_safe(booth, Playbook(), {}));
  EXPECT_THAT(price_command(booth, {}, {}).failure.value(),
              HasSubstr("is not safe. It must cost at least $6.50."));
}

TEST(StockOption, HasACountForEachPrize) {
  const Ladder one = Settings().ladder;
  const Ladder three = ladder_fair().settings.ladder;
  EXPECT_THAT(parse_stock("200,40,3", three), ElementsAre(200, 40, 3));
  EXPECT_THAT(parse_stock("200,100,100", three), ElementsAre(200, 100, 100));
  EXPECT_THAT(parse_stock("1,000", one), ElementsAre(1000));
  EXPECT_THAT(failure_of([&] { parse_stock("200,40,3", one); }), HasSubstr("has 1 prize."));
  EXPECT_THAT(failure_of([&] { parse_stock("40", three); }), HasSubstr("Trinket, Plush toy, Bear"));
  EXPECT_THAT(failure_of([&] { parse_stock("1,000,40", three); }), HasSubstr("thousands"));
  EXPECT_THAT(failure_of([&] { parse_stock("200,,3", three); }), HasSubstr("whole number"));
}

TEST(StockOption, DefaultsToTheLedgersShelvesUntilTheShiftCloses) {
  const Settings settings = ladder_fair().settings;
  Books books;
  books.stock[0] = {.name = "Bear", .in_box = 3, .owed = 1};
  books.stock[1] = {.name = "Trinket", .in_box = 200};
  EXPECT_THAT(stock_of(books, settings), ElementsAre(200, std::nullopt, 2));
  books.shift.closed = LocalTime();
  EXPECT_FALSE((Scenario{settings, stock_of(books, settings)}.has_a_limit()));
}

}  // namespace
}  // namespace lastcup
