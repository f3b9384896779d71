#include <rapidcheck/gtest.h>

#include "support/booths.hpp"

namespace lastcup {
namespace {

std::string booth_in(std::string_view code, std::string_view rest = "") {
  return fmt::format("money = {{currency = '{}', smallest_coin = 1}}\n{}", code, rest);
}

Money cost_in(std::string_view code, const std::string& cost) {
  return parse_settings(booth_in(code, "prize.cost = " + cost), "booth.toml").ladder[0].prize->cost;
}

TEST(Amounts, APointThatCouldMarkThousandsIsRefusedWhereverItStands) {
  const auto both_readings = testing::HasSubstr("thousands mark. Write 2500 or 2.5,");
  for (const char* code : {"CLP", "cop", "IDR", "VND", "ISK", "EUR", "JPY"}) {
    for (const char* line :
         {"prize.cost = 2.500", "prize.cost = +2.500 # each\r\n", "prize.cost = ' 2.500'",
          "prize = {name = 'Piñata €', cost = 2.500}", "cctalk.coins = [100,\n  2.500]",
          "fair.fixed_cost = '2,500'", "[[crowd]]\npays = 2.500\n"})
      EXPECT_THAT(failure_of([&] { parse_settings("\xEF\xBB\xBF" + booth_in(code, line), ""); }),
                  both_readings)
          << code << line;
    const ScratchBooth booth(booth_in(code));
    EXPECT_THAT(
        failure_of([&] { load_settings(booth.folder, {parse_override("fair.pays=2.500")}); }),
        both_readings);
  }
  EXPECT_THAT(failure_of([] { cost_in("CLP", "1.995"); }), testing::HasSubstr("1995 or 1.9950"));
  EXPECT_THAT(failure_of([] { cost_in("CLP", "12.000"); }), testing::HasSubstr("12000 or 12,"));
  for (const char* cost : {"1.250.000", "'1.250.000'", "'1.250,50'", "'2 500'", "2,500"})
    EXPECT_THAT(failure_of([&] { cost_in("CLP", cost); }), testing::HasSubstr("no thousands mark"));
}

TEST(Amounts, APointWithOneReadingIsADecimalPoint) {
  for (const char* code : {"USD", "GBP", "KWD", "TND"})
    EXPECT_EQ(cost_in(code, "2.500"), cents(250));
  for (const char* code : {"USD", "EUR", "JPY"})
    EXPECT_EQ(cost_in(code, "1.125"), Money::micros(1'125'000));
  for (const char* cost :
       {"2.5", "2.50", "2.5000", "2.5e0", "2.500e0", "25e-001", "2.4999999999999999"})
    EXPECT_EQ(cost_in("CLP", cost), cents(250)) << cost;
  EXPECT_EQ(cost_in("CLP", "0.020"), cents(2));
  EXPECT_EQ(cost_in("CLP", "2_500"), cents(250'000));
}

RC_GTEST_PROP(Amounts, ReadBackAsTheyAreSaved, (std::uint16_t thousandths)) {
  const std::string text = booth_in(*rc::gen::element("CLP", "COP", "EUR", "JPY", "USD", "KWD"));
  const Settings before = parse_settings(text, "");
  Settings after = before;
  after.ladder[0].prize->cost = cents(100) + Money::micros(1000) * thousandths;
  after.devices.cctalk.coins = {after.ladder[0].prize->cost};
  after.crowd[0].pays = after.ladder[0].prize->cost;
  const ScratchBooth booth(text);
  save_settings(booth.folder, edits_between(before, after));
  const Settings saved = save_settings(booth.folder, edits_for(after.crowd, before.crowd));
  RC_ASSERT(saved.ladder == after.ladder);
  RC_ASSERT(saved.devices == after.devices);
  RC_ASSERT(saved.crowd[0].pays == after.ladder[0].prize->cost);
}

}  // namespace
}  // namespace lastcup
