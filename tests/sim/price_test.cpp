#include "commands/commands.hpp"
#include "pricing/safety.hpp"
#include "support/booths.hpp"

namespace lastcup {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

Scenario booth_with(const std::string& toml, std::optional<Count> stock = {}) {
  return {parse_settings(toml, ""), {stock}};
}

PriceCurve curve_of(const Scenario& scenario) {
  return search_prices(scenario, safe_price(scenario, Playbook(), {}), {}, Playbook(),
                       {.threads = 2});
}

Answer priced(const Scenario& scenario) { return price_command(scenario, {}, {.threads = 2}); }

std::string reason_of(const Answer& answer) { return answer.figures["reason"]; }

TEST(SafePrice, CountsTheBoxOfPrizes) {
  const Scenario booth = booth_with("prize.cost = 2.50\nfair.pays = 2.50", 40).at_price(cents(200));
  EXPECT_NEAR(profit_command(booth, {}, {}).figures["worst_case"]["chance_of_loss"], 0.229, 0.012);
  EXPECT_EQ(safe_price(booth, Playbook(), {}), cents(225));
  EXPECT_EQ(safe_price(booth_with("prize.cost = 0.99"), Playbook(), {}), cents(100));
}

TEST(SafePrice, IsFoundToTheCoinAmongThousands) {
  Scenario booth = booth_with(
      "money = {currency = 'JPY', smallest_coin = 1}\nprize.cost = 1500\nfair.pays = 1500", 40);
  const Money safe = safe_price(booth, Playbook(), {});
  const auto risk_at = [&](Money price) {
    return simulate_days(booth.all_experts().at_price(price), Playbook(), 40'000, {.seed = 99})
        .chance_of_loss();
  };
  EXPECT_LE(risk_at(safe), 0.052);
  EXPECT_GT(risk_at(safe - cents(2500)), 0.05);
}

TEST(BestPrice, IsTheKnownOptimumHoweverFarOutItLies) {
  // With free prizes and no queue, price / (1 + (price / 4)^s) peaks at 4 / (s - 1)^(1/s).
  for (const double steepness : {1.1, 2.0, 50.0}) {
    const auto takings = [&](double price) { return price / (1 + std::pow(price / 4, steepness)); };
    const PriceCurve curve = curve_of(booth_with(fmt::format(
        "prize.cost = 0\nconsolation.cost = 0\nfair = {{changeover_s = 0, price_sensitivity = {}}}"
        "\n[[crowd]]\npays = 4\nmove_s = 0",
        steepness)));
    EXPECT_GT(takings(curve.best().price.in_units()),
              0.985 * takings(4 * std::pow(steepness - 1, -1 / steepness)));
    EXPECT_FALSE(curve.hit_its_limit);
  }
}

TEST(BestPrice, IsFoundOnTheFartherOfTwoPeaks) {
  const PriceCurve curve = curve_of(booth_with(
      "fair.price_sensitivity = 20\n[[crowd]]\nshare = 9\npays = 2\n[[crowd]]\npays = 40"));
  EXPECT_NEAR(curve.best().price.in_units(), 34.5, 2);
}

TEST(BestPrice, SaysWhenTheSearchRanIntoItsLimit) {
  const Answer answer =
      priced(booth_with("fair = {pays = 1, price_sensitivity = 1.1, visitors_per_hour = 100000}\n"
                        "[[crowd]]\nsight = 'all'\nslip = 0\n",
                        1));
  EXPECT_THAT(reason_of(answer), HasSubstr("ran into its limit"));
}

TEST(PriceAnswer, LeadsWithAGuessThatNoPrizeMovesAndPrintsNoChanceAsZero) {
  const Answer answer = priced(booth_with("prize.cost = 15", 40));
  EXPECT_THAT(reason_of(answer), StartsWith("This answer rests on a guess: that half of your "
                                            "visitors would pay $1.00"));
  EXPECT_LT(answer.figures["mean_profit"], 10);
  for (const Answer& each : {answer, profit_command(booth_with("", 1000), {}, {})})
    EXPECT_THAT(to_text(each.document), Not(ContainsRegex(" 0\\.0+%")));
  EXPECT_EQ(measured_chance(0, 10'000), "under 0.04%");
  EXPECT_EQ(measured_chance(100, 100), "over 96%");
}

TEST(PriceAnswer, ShowsOtherRulesAtTheirOwnBestPrice) {
  Scenario booth = booth_with("prize.cost = 5\nfair.pays = 2");
  const Answer answer = priced(booth);
  EXPECT_THAT(reason_of(answer), StartsWith("Charge $"));
  const Json& house_first = answer.figures["other_rules"][2];
  ASSERT_EQ(house_first["first_move"], "house");
  booth.settings.ladder[0].rules.first_move = FirstMove::House;
  EXPECT_EQ(house_first["price"], curve_of(booth).best().price.in_units());
  EXPECT_NEAR(house_first["mean_profit"], 375, 6);
}

TEST(PriceAnswer, GoesBelowTheFloorOnlyIfAllowedAndStatesTheWorst) {
  Scenario booth = booth_with("prize.cost = 15\nfair = {pays = 1, fixed_cost = 20}", 40);
  EXPECT_THAT(reason_of(priced(booth)), HasSubstr("No price that is safe makes money"));
  booth.settings.money.allow_price_below_floor = true;
  const Answer answer = priced(booth);
  const double price = answer.figures["recommended"];
  EXPECT_LT(price, answer.figures["floor"]);
  EXPECT_EQ(answer.figures["makes_money"], true);
  EXPECT_THAT(reason_of(answer),
              HasSubstr(fmt::format("40 prizes in the box is ${:.2f}", 40 * (15 - price))));
}

TEST(PriceAnswer, NamesWhyNothingPays) {
  const Answer empty = priced(booth_with("", 0));
  EXPECT_THAT(empty.failure.value(), HasSubstr("no prizes"));
  EXPECT_THAT(reason_of(priced(booth_with("fair.fixed_cost = 5000"))),
              HasSubstr("fixed costs of $5,000.00"));
}

}  // namespace
}  // namespace lastcup
