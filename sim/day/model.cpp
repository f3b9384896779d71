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
  double payers = 0;
  double game_s = settings.fair.changeover_s;
  for (const VisitorKind& kind : settings.crowd) {
    payers += payers_a_day(kind, settings);
    game_s += kind.share * kind.move_s * kMovesInAShortGame;
  }
  return std::max(std::min(payers, settings.fair.hours * 3600 / game_s), kQuietDayGames);
}

}  // namespace

Scenario Scenario::at_price(Money price) const {
  Scenario priced = *this;
  priced.settings.money.ticket_price = price;
  return priced;
}

Scenario Scenario::all_experts() const {
  Scenario worst = *this;
  for (VisitorKind& kind : worst.settings.crowd) kind.player = {};
  return worst;
}

Count Scenario::days_for(Count games) const {
  return std::llround(std::ceil(static_cast<double>(games) / rough_games_a_day(settings)));
}

std::optional<Count> stock_of(const Books& books) {
  if (books.shift.closed || !books.stock[0].in_box) return std::nullopt;
  return std::max<Count>(*books.stock[0].left(), 0);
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
