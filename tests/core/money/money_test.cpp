#include <rapidcheck/gtest.h>

#include "settings/safety.hpp"
#include "support/booths.hpp"

namespace lastcup {
namespace {

TEST(Money, IsReadExactlyOrRefused) {
  for (const char* text : {"1.15", "1,15", "01.150", "1.1500000"})
    EXPECT_EQ(Money::parse(text), cents(115));
  EXPECT_EQ(Money::parse("0,024"), Money::micros(24'000));
  for (const char* text :
       {"", ".", "-1", "1,000", "1.000,50", "1e3", "0.0000001", "9999999999999999999999", "one"})
    EXPECT_THROW(Money::parse(text), BadInput) << text;
  EXPECT_THROW(Money::parse("1000000000") * 1'000'000, Failure);
}

TEST(Money, IsWrittenInItsCurrency) {
  EXPECT_EQ(Currency{"USD"}.format(cents(123'456'700)), "$1,234,567.00");
  EXPECT_EQ(Currency{"EUR"}.format(-Money::micros(24'000)), "-€0.024");
  EXPECT_EQ(Currency{"JPY"}.format(cents(10'000)), "¥100");
  EXPECT_EQ(Currency{"KWD"}.format(cents(25)), "KWD 0.250");
  EXPECT_EQ(Currency{"USD"}.format_estimate(-0.756), "-$0.76");
}

TEST(Price, OfTheDefaultBooth) {
  const PriceLimits limits = price_limits(Settings());
  EXPECT_NEAR(limits.break_even, 0.05 + 0.95 * 542 / 729, 1e-12);
  EXPECT_EQ(limits.floor, cents(100));
}

Settings booth_with(const std::string& toml) { return parse_settings(toml, ""); }

TEST(Price, FloorGuaranteesOnlyTheMean) {
  const Settings settings = booth_with("prize.cost = 0.99");
  EXPECT_EQ(price_limits(settings).floor, cents(75));
  // With 269 wins in 360 games, prizes and stickers cost more than the takings of 270.00.
  EXPECT_NEAR((Binomial{360, 542.0 / 729}.at_least(269)), 0.46, 0.02);
}

TEST(Price, FloorIsStrictlyAboveBreakEvenAndCoversADearConsolation) {
  EXPECT_EQ(price_limits(booth_with("game.first_move = 'toss'\nconsolation.cost = 0")).floor,
            cents(75));
  const PriceLimits donated = price_limits(booth_with("prize.cost = 0\nconsolation.cost = 0.50"));
  EXPECT_EQ(donated.break_even, 0.5);
  EXPECT_EQ(donated.floor, cents(75));
}

TEST(Price, OfTheLadderCoversItsDearestPlayerAndItsCheapestBundle) {
  EXPECT_NEAR(price_limits(booth_with(kLadderBooth)).break_even, 2.182017, 1e-6);
  Settings settings = booth_with(kLadderBooth);
  settings.money.bundles = {{3, cents(675)}};
  EXPECT_FALSE(objection_to(settings));
  settings.money.bundles = {{3, cents(674)}};
  EXPECT_EQ(objection_to(settings).value().kind, Objection::Kind::BelowTheFloor);
  settings.ladder[1].rules = {.cups = {3, 3}};
  EXPECT_THAT(objection_to(settings).value().cause, testing::HasSubstr("Rung 2 can never be won"));
}

TEST(Tariff, SellsAtTheLeastCostWithTheDiscountLast) {
  const Tariff tariff{cents(200), {{3, cents(500)}, {7, cents(1000)}}};
  EXPECT_THAT(tariff.prices_of(3), testing::ElementsAre(cents(200), cents(200), cents(100)));
  EXPECT_EQ(sum_of(tariff.prices_of(11)), cents(1700));
  EXPECT_EQ(tariff.games_for(cents(499)), 2);
  EXPECT_EQ(tariff.games_for(cents(1000)), 7);
}

/// RapidCheck's ranges leave out their upper end, and start narrow.
int any_in(Range range) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(range.low, range.high + 1));
}

RC_GTEST_PROP(Money, ReadsBackAsItIsWritten, ()) {
  const Money amount = Money::micros(any_in({0, 999'999})) + cents(100) * any_in({0, 999'999'999});
  RC_ASSERT(Money::parse(amount.digits(any_in({0, 2}))).in_micros() == amount.in_micros());
}

RC_GTEST_PROP(Price, NoRunOfGamesLosesMoreThanTheBoxIsSaidTo, ()) {
  const Money prize = cents(any_in({0, 900}));
  const Money consolation = cents(any_in({0, 60}));
  const Money price = cents(any_in({1, 600}));
  const int stock = any_in({1, 30});
  Money worst;
  for (int wins = 0; wins <= stock; ++wins)
    for (const int losses : {0, 1, 100'000})
      worst = std::max(worst, prize * wins + consolation * losses - price * (wins + losses));
  const std::optional<Money> most =
      most_the_box_could_lose({.ladder = {{{}, Item{"", prize}}},
                               .money = {.ticket_price = price},
                               .consolation = {"Sticker", consolation}},
                              {stock});
  const bool holds = most ? *most == worst : worst >= cents(100'000);
  RC_ASSERT(holds);
}

}  // namespace
}  // namespace lastcup
