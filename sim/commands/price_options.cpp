#include "commands/price_options.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "commands/phrases.hpp"
#include "odds/perfect.hpp"
#include "settings/safety.hpp"

namespace lastcup {
namespace {

constexpr Count kVisitorsForARoughAnswer = 60'000;

/// The kind of visitor that there are most of.
const VisitorKind& casual_of(const Crowd& crowd) {
  return *std::ranges::max_element(crowd, {}, &VisitorKind::share);
}

Scenario with_experts(Scenario scenario, double share) {
  Crowd experts = scenario.all_experts().settings.crowd;
  for (VisitorKind& kind : experts) kind.share *= share;
  for (VisitorKind& kind : scenario.settings.crowd) kind.share *= 1 - share;
  std::ranges::move(experts, std::back_inserter(scenario.settings.crowd));
  return scenario;
}

Scenario with_willingness(Scenario scenario, double factor) {
  for (VisitorKind& kind : scenario.settings.crowd)
    kind.pays = Money::near(middling_offer(kind, scenario.settings).in_units() * factor);
  return scenario;
}

}  // namespace

void add_backwards(Answer& answer, const Settings& settings, const PositionGraph& graph,
                   double casual_wins) {
  const Currency& currency = settings.money.currency;
  const std::optional<Money> prize = dearest_prize(settings);
  const VisitorKind& casual = casual_of(settings.crowd);
  Rules rules = settings.rules;
  double chance = 0;
  for (rules.lifelines = 0; rules.lifelines <= kLifelineLimits.high; ++rules.lifelines)
    if ((chance = exact_odds(graph, rules, casual.player).win_chance) >= casual_wins) break;
  const bool reached = chance >= casual_wins;

  answer.figures["dearest_prize"] = prize ? Json(prize->in_units()) : Json();
  answer.figures["lifelines_for_casual_wins"] = reached ? Json(rules.lifelines) : Json();
  const std::string ticket = currency.format(settings.money.ticket_price);
  answer.add(
      Heading{"Working backwards"},
      Paragraph{
          prize ? fmt::format("A ticket of {} is safe with a prize that costs up to {}.", ticket,
                              currency.format(*prize))
                : fmt::format("No prize's cost decides whether a ticket of {} is safe.", ticket)},
      Paragraph{
          reached
              ? fmt::format("For {} of \"{}\" visitors to win, give {}: then {} do.",
                            percent(casual_wins, 0), casual.name,
                            counted(rules.lifelines, "lifeline"), percent(chance))
              : fmt::format(
                    "No number of lifelines lets {} of \"{}\" visitors win: with {}, {} do. Deal "
                    "a shorter game.",
                    percent(casual_wins, 0), casual.name, kLifelineLimits.high, percent(chance))});
}

void add_other_rules(Answer& answer, const Scenario& scenario, const PositionGraph&,
                     const PriceWishes& wishes, const Run& run) {
  std::vector<Scenario> variants;
  for (const FirstMove rule :
       {FirstMove::Player, FirstMove::House, FirstMove::Toss, FirstMove::Choice})
    for (const int lifelines : std::set{0, 3, scenario.settings.rules.lifelines}) {
      Settings& settings = variants.emplace_back(scenario).settings;
      settings.rules.first_move = rule;
      settings.rules.lifelines = lifelines;
      settings.money.ticket_price =
          std::max(settings.money.ticket_price, lowest_price(settings, wishes));
    }

  std::vector<std::pair<Days, double>> results(variants.size());
  Progress progress(run.job, "Comparing rules", static_cast<double>(variants.size()));
  in_parallel(std::ssize(variants), run, [&](Count index) {
    const Scenario& variant = variants[static_cast<std::size_t>(index)];
    const Playbook playbook;
    results[static_cast<std::size_t>(index)] = {
        simulate_days(variant, playbook, variant.days_for(kVisitorsForARoughAnswer), {run.seed}),
        playbook.odds(variant.settings.rules, casual_of(variant.settings.crowd).player).win_chance};
    progress.advance(1);
  });
  if (run.job.stopped()) return;

  const Currency& currency = scenario.settings.money.currency;
  Table table{.head = {"First move", "Lifelines", "Perfect wins", "Casual wins", "Safe price", "At",
                       "Winners", "Profit"}};
  for (std::size_t i = 0; i < variants.size(); ++i) {
    const Settings& settings = variants[i].settings;
    const auto& [days, casual] = results[i];
    const double perfect = to_double(perfect_win_chance(settings.rules));
    const double winners = share_of(days.played().wins, days.count());
    const Money safe = price_limits(settings).safe;
    table.rows.push_back(
        {std::string(name_of(settings.rules.first_move)), std::to_string(settings.rules.lifelines),
         percent(perfect), how_often(casual), currency.format(safe),
         currency.format(settings.money.ticket_price), fmt::format("{:.0f}", winners),
         currency.format_roughly(days.mean_profit())});
    answer.figures["other_rules"].push_back({{"first_move", name_of(settings.rules.first_move)},
                                             {"lifelines", settings.rules.lifelines},
                                             {"perfect_win_chance", perfect},
                                             {"casual_win_chance", casual},
                                             {"safe", safe.in_units()},
                                             {"price", settings.money.ticket_price.in_units()},
                                             {"mean_wins", winners},
                                             {"mean_profit", days.mean_profit()}});
  }
  answer.add(Heading{"Other rules"}, table,
             Paragraph{"The model does not know that a booth with no winners loses its queue."});
}

void add_sensitivity(Answer& answer, const Scenario& scenario, const Playbook& playbook,
                     const PriceWishes& wishes, const Run& run) {
  std::vector<std::pair<std::string, Scenario>> doubts;
  for (const double share : {0.1, 0.3, 1.0})
    doubts.emplace_back(
        share < 1 ? fmt::format("{} learn the trick", percent(share, 0)) : "all learn the trick",
        with_experts(scenario, share));
  for (const double factor : {0.5, 0.75, 1.5})
    doubts.emplace_back(fmt::format("they would pay {} times as much", factor),
                        with_willingness(scenario, factor));

  const Currency& currency = scenario.settings.money.currency;
  Table table{.head = {"If", "Best price", "Its profit", "Profit at the recommended price"}};
  Progress progress(run.job, "Testing the assumptions", static_cast<double>(doubts.size()));
  for (auto& [doubt, changed] : doubts) {
    const Count days = changed.days_for(kVisitorsForARoughAnswer);
    const PricePoint best =
        search_prices(changed, playbook, {.margin = wishes.margin}, days, run).best();
    changed.settings.money.ticket_price = Money::near(answer.figures["recommended"].get<double>());
    const double unchanged = simulate_days(changed, playbook, days, run).mean_profit();
    if (run.job.stopped()) return;
    table.rows.push_back({doubt, currency.format(best.price),
                          currency.format_roughly(best.mean_profit),
                          currency.format_roughly(unchanged)});
    answer.figures["sensitivity"].push_back({{"if", doubt},
                                             {"best_price", best.price.in_units()},
                                             {"mean_profit", best.mean_profit},
                                             {"mean_profit_at_recommended", unchanged}});
    progress.advance(1);
  }
  answer.add(Heading{"If the assumptions are wrong"}, table);
}

}  // namespace lastcup
