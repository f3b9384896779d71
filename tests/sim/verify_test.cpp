#include <set>

#include "commands/commands.hpp"
#include "support/booths.hpp"
#include "verify/played_deals.hpp"

namespace lastcup {
namespace {

/// One row that looks its deals up, and one that plays each.
std::vector<FormulaCheck> both_ways_of_playing(const Croupier& croupier) {
  return {{.stacks = {5, 5}, .games = 1'000'000, .croupier = croupier},
          {.stacks = {11, 11}, .games = 2'000, .croupier = croupier}};
}

TEST(Verify, PassesAndIsTheSameOnAnyNumberOfThreads) {
  for (const FormulaCheck& check : {FormulaCheck{.stacks = {1, 5}, .games = 8'000'000},
                                    FormulaCheck{.stacks = {11, 12}, .games = 4'000}}) {
    const Answer answer = verify_command(check, {.seed = 1, .threads = 1});
    EXPECT_FALSE(answer.failure);
    EXPECT_EQ(verify_command(check, {.seed = 1, .threads = 3}).figures, answer.figures);
    EXPECT_NE(verify_command(check, {.seed = 2}).figures["rows"], answer.figures["rows"]);
  }
}

TEST(Verify, ByDefaultTellsTheFormulaFromThreeQuartersUpToEightStacks) {
  const Json rows = verify_command({}, {.seed = 1, .threads = 2}).figures["rows"];
  ASSERT_EQ(rows.size(), 10);
  EXPECT_EQ(rows[2]["exact"], "20/27");
  for (const Json& row : rows) {
    const int stacks = row["stacks"];
    const double distance = (stacks % 2 == 0 ? 3 : 1) / (4 * std::pow(3.0, stacks));
    EXPECT_EQ(row["agrees"], true) << stacks;
    EXPECT_EQ(row["tells_from_three_quarters"], stacks <= 8) << stacks;
    EXPECT_EQ(row["detectable_error"] < 0.8 * distance, stacks <= 8) << stacks;
  }
}

TEST(Verify, FailsOnABiasedDeal) {
  const auto never_eleven = [](Rules rules, const Draw& draw) {
    rules.cups.high = 10;
    return Croupier{}.deal(rules, draw);
  };
  EXPECT_TRUE(verify_command({.stacks = {1, 3}, .croupier = {never_eleven}}, {}).failure);

  const auto only_two_leftovers = [](Rules rules, const Draw& draw) {
    rules.cups.high = 4;
    return Croupier{}.deal(rules, draw);
  };
  for (const FormulaCheck& check : both_ways_of_playing({only_two_leftovers}))
    EXPECT_TRUE(verify_command(check, {}).failure) << check.stacks.low;
}

TEST(Verify, FailsOnAHouseThatGivesGamesAway) {
  const auto never_takes_two = [](const Position& position) {
    std::optional<Move> move = Croupier{}.house_move(position);
    if (move) move->count = 1;
    return move;
  };
  for (const FormulaCheck& check : both_ways_of_playing({.house_move = never_takes_two})) {
    const CheckedRow row = check_formula(check, {}).at(0);
    EXPECT_FALSE(row.agrees()) << row.stacks;
    EXPECT_FALSE(row.tells_from_flat()) << row.stacks;
  }
}

TEST(Verify, TheGamesAloneRefuteAFlatThreeQuarters) {
  const FormulaCheck check{
      .stacks = {5, 5}, .games = 10'000'000, .formula = [](int) { return Fraction(3, 4); }};
  EXPECT_FALSE(check_formula(check, {}).at(0).games_agree());
}

TEST(Verify, FailsOnAFormulaThatIsWrongByAHair) {
  FormulaCheck check{.stacks = {30, 30}, .games = 100};
  check.formula = [](int) { return Fraction(3, 4); };
  EXPECT_TRUE(verify_command(check, {}).failure);
}

TEST(Verify, ReachesAThousandStacks) {
  FormulaCheck check{.stacks = {1000, 1000}, .games = 2};
  int turns = 0;
  check.croupier.house_move = [&](const Position& position) {
    ++turns;
    return Croupier{}.house_move(position);
  };
  EXPECT_TRUE(check_formula(check, {}).at(0).agrees());
  EXPECT_GT(turns, 2 * 3500);
}

TEST(Verify, OneGameMakesNothingImpossibleOrCertain) {
  const std::string text =
      to_text(verify_command({.stacks = {1, 30}, .games = 1}, {.seed = 1}).document);
  EXPECT_NE(text.find(" 0 of 1 "), std::string::npos);
  for (const char* certainty : {" 0.0%", " 0.00%", " 0.000%", "100.000%"})
    EXPECT_EQ(text.find(certainty), std::string::npos) << certainty;
}

TEST(Verify, ChartsDistancesThatALogScaleCanShow) {
  const Document document = verify_command({.stacks = {1, 40}, .games = 500}, {.seed = 1}).document;
  const auto& chart = std::get<Chart>(*std::ranges::find_if(
      document, [](const Block& block) { return std::holds_alternative<Chart>(block); }));
  EXPECT_EQ(chart.y.scale, Scale::Logarithmic);
  EXPECT_NEAR(chart.series[0].samples.at(0).y, 100.0 / 12, 1e-9);
  for (const Plot::Trace& trace : lay_out(chart, 8).traces)
    for (const Sample& point : trace.points) EXPECT_TRUE(Interval{}.contains(point.y)) << point.y;
}

TEST(PlayedDeals, PlaysEachDistinctDealOnce) {
  std::multiset<Position> games;
  bool between_games = true;
  const auto watched = [&](const Position& position) {
    if (between_games) games.insert(position);
    const std::optional<Move> move = Croupier{}.house_move(position);
    between_games = !move;
    return move;
  };
  PlayedDeals(5, {.house_move = watched}).sample(100'000, seeded_bits(1, 0));

  std::multiset<Position> deals;
  for (const PossibleDeal& deal : game_of(GameKind::Cups).possible_deals({.stacks = {5, 5}}))
    deals.insert(deal.position);
  EXPECT_EQ(games, deals);
  EXPECT_EQ(PlayedDeals::distinct_deals(5), std::ssize(deals));
}

TEST(PlayedDeals, ScoresSpreadAsIndependentGamesDo) {
  constexpr int kRuns = 2000;
  constexpr Count kGames = 1000;
  const PlayedDeals table(5, {});
  const double chance = to_double(formula_win_chance(5));
  double statistic = 0;
  for (unsigned run = 0; run < kRuns; ++run) {
    const double error = share_of(table.sample(kGames, seeded_bits(1, run)).wins, kGames) - chance;
    statistic += error * error * kGames / (chance * (1 - chance));
  }
  EXPECT_NEAR(chi_squared_tail(statistic, kRuns), 0.5, 0.4999);
}

}  // namespace
}  // namespace lastcup
