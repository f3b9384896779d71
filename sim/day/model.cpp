#include "day/model.hpp"

#include "base/errors.hpp"
#include "day/fair_day.hpp"

namespace lastcup {
namespace {

constexpr Count kMostVisitorsADay = 1'000'000;
constexpr Count kGamesInABlockOfDays = 30'000;
/// A day with fewer games than this takes no less time to simulate.
constexpr double kQuietDayGames = 20;

double rough_games_a_day(const Settings& settings) {
  constexpr double kMovesInAShortGame = 4;
  double games = 0;
  double game_s = settings.fair.changeover_s;
  for (const VisitorKind& kind : settings.crowd) {
    games += visitors_a_day(kind, settings.fair) * games_a_visitor(kind, settings);
    game_s += kind.share * kind.move_s * kMovesInAShortGame;
  }
  return std::max(std::min(games, settings.fair.hours * 3600 / game_s), kQuietDayGames);
}

}  // namespace

std::optional<Count> Scenario::whole_stock() const {
  Count all = 0;
  for (std::size_t prize = 0; prize < prizes_of(settings.ladder).size(); ++prize) {
    const std::optional<Count> count = stock_at(prize);
    if (!count) return std::nullopt;
    all += *count;
  }
  return all;
}

bool Scenario::has_a_limit() const {
  return std::ranges::any_of(stock, [](std::optional<Count> count) { return count.has_value(); });
}

Ladder Scenario::opening_ladder() const {
  return within_stock(settings.ladder, [&](std::size_t prize) { return stock_at(prize) != 0; });
}

Scenario Scenario::at_price(Money price) const {
  Scenario priced = *this;
  priced.settings.money.ticket_price = price;
  return priced;
}

Scenario Scenario::all_experts() const {
  Scenario worst = *this;
  for (VisitorKind& kind : worst.settings.crowd) kind.player = {};
  FairSettings& fair = worst.settings.fair;
  fair.visitors_per_hour *= 1 - fair.wristband_share;
  fair.wristband_share = 0;
  fair.bundle_share = 0;
  worst.at_cheapest_rate = true;
  return worst;
}

Count Scenario::days_for(Count games) const {
  return std::llround(std::ceil(static_cast<double>(games) / rough_games_a_day(settings)));
}

PrizeCounts stock_of(const Books& books, const Settings& settings) {
  PrizeCounts counts;
  for (const Shelf shelf : shelves_for(settings.ladder, books.stock)) {
    const std::optional<Count> left = books.stock.at(shelf).left();
    counts.push_back(left && !books.shift.closed ? std::optional(std::max<Count>(*left, 0))
                                                 : std::nullopt);
  }
  return counts;
}

Days simulate_days(const Scenario& scenario, const Playbook& playbook, Count days, const Run& run) {
  if (scenario.settings.fair.visitors() > kMostVisitorsADay)
    throw BadInput("That is more than a million visitors in a day. Give fewer hours or visitors.");
  const FairDay day(scenario, playbook);
  return sum_of_blocks<Days>(days, scenario.days_for(kGamesInABlockOfDays), run,
                             [&](std::uint64_t block, Count size) {
                               RandomBits random = seeded_bits(run.seed, block);
                               Days part;
                               while (part.count() < size) day.play(random, part);
                               return part;
                             });
}

}  // namespace lastcup
