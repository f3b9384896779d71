#include "pricing/proposal.hpp"

#include "pricing/safety.hpp"
#include "pricing/search.hpp"

namespace lastcup {
namespace {

constexpr int kMostLifelinesProposed = 3;

Rules short_game(GameKind kind) {
  switch (kind) {
    case GameKind::Pebbles:
      return {.kind = kind, .pebbles = {11, 16}};
    case GameKind::Cups:
      break;
  }
  return {.stacks = {3, 3}, .cups = {3, 5}};
}

Proposal priced(const Scenario& scenario, std::optional<Money> wished, const Playbook& playbook,
                const Run& run) {
  if (!scenario.settings.is_paid()) {
    const Forecast day = forecast({scenario.at_price({}).settings}, playbook, run);
    run.job.throw_if_stopped();
    return {scenario.settings, day};
  }
  const PriceCurve curve =
      search_prices(scenario, safe_price(scenario, playbook, run), {}, playbook, run);
  const bool stands = wished && is_safe(scenario.at_price(*wished), playbook, run);
  const Forecast day =
      forecast(scenario.at_price(stands ? *wished : curve.best().price), playbook, run);
  run.job.throw_if_stopped();
  const bool sells_out = day.crowd.days.chance_of_selling_out() > kSafeRisk;
  return {day.scenario.settings, day, curve.safe, sells_out};
}

}  // namespace

Proposal propose(const Wish& wish, const Playbook& playbook, const Run& run) {
  Scenario scenario = wish.scenario;
  scenario.settings.money.allow_price_below_floor = false;
  if (scenario.settings.ladder.size() > 1) return priced(scenario, wish.price, playbook, run);
  Rules& rules = scenario.settings.ladder[0].rules;
  rules = wish.audience == Audience::Young ? short_game(rules.kind) : Rules{rules.kind};
  for (rules.lifelines = kMostLifelinesProposed;; --rules.lifelines) {
    Proposal proposal = priced(scenario, wish.price, playbook, run);
    if (!proposal.sells_out || rules.lifelines == 0) return proposal;
  }
}

}  // namespace lastcup
