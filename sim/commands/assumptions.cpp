#include "commands/assumptions.hpp"

#include <fmt/core.h>

#include "commands/phrases.hpp"
#include "settings/safety.hpp"

namespace lastcup {

Paragraph describe_booth(const Scenario& scenario) {
  const Settings& settings = scenario.settings;
  const Currency& currency = settings.money.currency;
  return {fmt::format(
      "Game: {}. Prize: {}, which costs {}; {}. Consolation: {}. Fixed costs: {}.{}",
      describe(settings.rules), settings.prize.name, currency.format(settings.prize.cost),
      scenario.stock ? grouped(*scenario.stock) + " in the box"
                     : "no limit to the stock (--stock sets one)",
      currency.format(stakes_of(settings).consolation), currency.format(settings.fair.fixed_cost),
      settings.is_paid() ? ""
                         : " The booth is on free play; these figures are for when it charges.")};
}

void add_assumptions(Answer& answer, const Settings& settings) {
  const FairSettings& fair = settings.fair;
  Table table{.head = {"Kind", "Share", "Skill", "Half would pay", "Again: won", "lost", "A move"}};
  Json& crowd = answer.figures["assumptions"]["crowd"];
  for (const VisitorKind& kind : settings.crowd) {
    if (kind.share == 0) continue;
    const Money offer = middling_offer(kind, settings);
    table.rows.push_back({kind.name, percent(kind.share, 0), describe(kind.player),
                          settings.money.currency.format(offer), percent(kind.again_after_win, 0),
                          percent(kind.again_after_loss, 0), fmt::format("{:.1f} s", kind.move_s)});
    crowd.push_back({{"name", kind.name}, {"share", kind.share}, {"pays", offer.in_units()}});
  }
  answer.figures["assumptions"]["visitors_per_hour"] = fair.visitors_per_hour;
  answer.add(
      Heading{"Assumptions"},
      Paragraph{fmt::format(
          "These are guesses, not facts. Change them in booth.toml or with --set; after a day's "
          "trade, `lastcup-sim fit` measures skill, pace and traffic. {} visitors an hour consider "
          "playing, for {} hours. Up to {} will queue, each for {} s on average, and it takes {} s "
          "to change players. What visitors would pay matters most: set it with fair.pays.",
          fair.visitors_per_hour, fair.hours, fair.queue, fair.patience_s, fair.changeover_s)},
      table);
}

}  // namespace lastcup
