// Each promise of `price` and `profit`, measured over random booths by a plain simulation.
#include "commands/commands.hpp"
#include "support/booths.hpp"
#include "support/plain_day.hpp"

namespace lastcup {
namespace {

#ifdef __SANITIZE_ADDRESS__
constexpr int kRandomBooths = 1;
#else
constexpr int kRandomBooths = 8;
#endif
constexpr int kPlainDays = 1200;

Scenario random_booth(const Draw& draw) {
  Scenario scenario;
  Settings& settings = scenario.settings;
  settings.ladder[0].rules = {.stacks = {2, draw({2, 3})},
                              .cups = {1, draw({3, 5})},
                              .first_move = static_cast<FirstMove>(draw({0, 3})),
                              .lifelines = draw({0, 2})};
  settings.ladder[0].prize->cost = cents(draw({50, 600}));
  settings.consolation.cost = cents(draw({0, 20}));
  settings.money.smallest_coin = cents(std::array{10, 25, 50}.at(draw({0, 2})));
  settings.fair = {.hours = draw({2, 4}) / 4.0,
                   .visitors_per_hour = 1.0 * draw({40, 160}),
                   .fixed_cost = cents(100 * draw({0, 1}) * draw({1, 4})),
                   .pays = cents(draw({150, 450})),
                   .queue = draw({0, 5}),
                   .patience_s = 1.0 * draw({10, 200}),
                   .price_sensitivity = draw({20, 50}) / 10.0};
  settings.crowd[0].player.sight = draw({2, 6});
  settings.crowd[1].pays = cents(draw({100, 900}));
  if (draw({0, 2}) > 0) scenario.stock = draw({4, 30});
  return scenario;
}

/// Plain days at one price, and what they show to within four standard errors.
class Measured {
 public:
  Measured(const Scenario& scenario, double price)
      : fixed_cost_(scenario.settings.fair.fixed_cost),
        days_(PlainFair(scenario.at_price(Money::near(price)).settings, scenario.stock)
                  .days(kPlainDays)) {}

  template <class Figure>
  Interval mean(Figure figure) const {
    double sum = 0;
    double squares = 0;
    for (const PlainDay& day : days_) {
      sum += figure(day) / double{kPlainDays};
      squares += std::pow(figure(day), 2) / kPlainDays;
    }
    const double error =
        4 * std::sqrt(std::abs(squares - sum * sum) / kPlainDays) + 4.0 / kPlainDays;
    return {sum - error, sum + error};
  }
  Interval profit() const {
    return mean([&](const PlainDay& day) { return profit_of(day); });
  }
  Interval share_below(double profit) const {
    return mean([&](const PlainDay& day) { return profit_of(day) < profit; });
  }
  Interval share_short() const {
    return mean([](const PlainDay& day) { return day.before_fixed_cost < Money(); });
  }

 private:
  double profit_of(const PlainDay& day) const {
    return (day.before_fixed_cost - fixed_cost_).in_units();
  }

  Money fixed_cost_;
  std::vector<PlainDay> days_;
};

MATCHER_P(Covers, value, "") {
  *result_listener << arg.low << " to " << arg.high;
  return arg.contains(value);
}

class Promises : public testing::TestWithParam<int> {
 protected:
  Draw draw = seeded_draw(12, GetParam());
  Scenario booth = random_booth(draw);
  Scenario experts = booth.all_experts();
  double coin = booth.settings.money.smallest_coin.in_units();
};

TEST_P(Promises, TheSafeAndTheBestPriceAreThat) {
  const Json said = price_command(booth, {}, {}).figures;
  const double safe = said["safe"];
  const double best = said["recommended"];
  EXPECT_LE(Measured(experts, safe).share_short().low, 0.05);
  EXPECT_LE(Measured(experts, best).share_short().low, 0.05);
  if (safe > said["floor"]) EXPECT_GT(Measured(experts, safe - coin).share_short().high, 0.05);

  const Interval made = Measured(booth, best).profit();
  EXPECT_THAT(made, Covers(said["mean_profit"].get<double>()));
  for (const double factor : {0.6, 0.8, 1.25, 2.0})
    if (const double other = coin * std::round(best * factor / coin); other >= safe)
      EXPECT_LE(Measured(booth, other).profit().low, said["mean_profit"]) << other;

  if (said["dearest_prize"].is_null()) return;
  experts.settings.ladder[0].prize->cost = Money::near(said["dearest_prize"]);
  EXPECT_LE(Measured(experts, 1).share_short().low, 0.05);
}

TEST_P(Promises, ARiskAndAMarginAreKept) {
  const double margin = draw({0, 4}) / 10.0;
  const double risk = draw({1, 4}) / 100.0;
  const Answer answer = price_command(booth, {{margin, risk}}, {});
  const double price = answer.figures["recommended"];
  const Measured worst(experts, price);
  const Interval kept = worst.mean([&](const PlainDay& day) {
    return day.before_fixed_cost.in_units() - margin * price * day.games;
  });
  EXPECT_GE(kept.high, 0);
  const Interval crowd = Measured(booth, price).share_below(0);
  if (answer.failure)
    EXPECT_GT(std::max(worst.share_below(0).high, crowd.high), risk);
  else
    EXPECT_LE(std::max(worst.share_below(0).low, crowd.low), risk);
}

TEST_P(Promises, TheForecastOfADayHolds) {
  booth = booth.at_price(cents(booth.settings.ladder[0].prize->cost / cents(1) * 3 / 4));
  const double price = booth.price().in_units();
  const Json both = profit_command(booth, {}, {}).figures;
  for (const auto& [said, who] :
       {std::pair(both, booth), {both["worst_case"], booth.all_experts()}}) {
    const Measured seen(who, price);
    EXPECT_THAT(seen.profit(), Covers(said["mean_profit"].get<double>()));
    EXPECT_THAT(seen.mean([](const PlainDay& day) { return day.games; }),
                Covers(said["mean_games"].get<double>()));
    EXPECT_THAT(seen.share_below(0), Covers(said["chance_of_loss"].get<double>()));
    for (const int rank : {5, 50, 95}) {
      const double profit = said["profit_percentiles"][fmt::format("p{}", rank)];
      EXPECT_LE(seen.share_below(profit).low, rank / 100.0);
      EXPECT_GE(seen.share_below(profit + 1e-6).high, rank / 100.0);
    }
    const int bought = said["prizes_for_95"];
    const Measured unlimited({who.settings}, price);
    EXPECT_LE(unlimited.mean([&](const PlainDay& day) { return day.wins > bought; }).low, 0.05);
    EXPECT_GE(unlimited.mean([&](const PlainDay& day) { return day.wins >= bought; }).high, 0.05);

    const Json& band = said["payout_bands"][0];
    int inside = 0;
    for (int run = 0; run < 1000; ++run) {
      Money paid;
      for (int game = 0; game < band["games"]; ++game)
        paid += (happens(said["hit_rate"], draw) ? *who.settings.ladder[0].prize
                                                 : who.settings.consolation)
                    .cost;
      const double payout = paid.in_units() / price / band["games"].get<double>();
      inside +=
          payout > band["low"].get<double>() - 1e-9 && payout < band["high"].get<double>() + 1e-9;
    }
    EXPECT_GE(inside, 925);
  }
}

INSTANTIATE_TEST_SUITE_P(RandomBooths, Promises, testing::Range(0, kRandomBooths));

}  // namespace
}  // namespace lastcup
