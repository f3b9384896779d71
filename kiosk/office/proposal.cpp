#include "office/proposal.hpp"

#include "odds/chain.hpp"
#include "settings/safety.hpp"

namespace lastcup {
namespace {

constexpr int kMostLifelinesProposed = 3;
constexpr double kMostGamesAnHour = 90;

Rules short_game(GameKind kind) {
  switch (kind) {
    case GameKind::Pebbles:
      return {.kind = kind, .pebbles = {11, 16}};
    case GameKind::Cups:
      break;
  }
  return {.stacks = {3, 3}, .cups = {3, 5}};
}

}  // namespace

Outlook outlook_of(const Settings& settings, std::optional<Count> in_box) {
  const PositionGraph graph(settings.rules);
  double chance = 0;
  for (const VisitorKind& kind : settings.crowd)
    chance += kind.share * exact_odds(graph, settings.rules, kind.player).win_chance;
  chance = std::min(chance, 1.0);

  FairSettings served = settings.fair;
  served.visitors_per_hour = std::min(served.visitors_per_hour, kMostGamesAnHour);
  Outlook outlook{.games = served.visitors()};
  if (settings.is_paid() && in_box) {
    outlook.sells_out = Binomial{outlook.games, chance}.quantile(1 - kSafeRisk) > *in_box;
    if (chance * static_cast<double>(outlook.games) > static_cast<double>(*in_box))
      outlook.games = std::llround(static_cast<double>(*in_box) / chance);
  }
  const auto games = static_cast<double>(outlook.games);
  outlook.winners = games * chance;
  outlook.profit =
      games * (settings.money.ticket_price.in_units() - stakes_of(settings).mean_cost(chance)) -
      settings.fair.fixed_cost.in_units();
  return outlook;
}

Settings proposed_settings(Settings settings, Audience audience, std::optional<Count> in_box) {
  const GameKind kind = settings.rules.kind;
  settings.rules = audience == Audience::Young ? short_game(kind) : Rules{kind};
  settings.money.ticket_price = price_limits(settings).safe;
  settings.rules.lifelines = kMostLifelinesProposed;
  while (settings.rules.lifelines > 0 && outlook_of(settings, in_box).sells_out)
    --settings.rules.lifelines;
  return settings;
}

}  // namespace lastcup
