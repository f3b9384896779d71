#include <fmt/core.h>

#include <algorithm>

#include "base/errors.hpp"
#include "commands/assumptions.hpp"
#include "commands/commands.hpp"
#include "commands/phrases.hpp"
#include "commands/price_options.hpp"
#include "settings/file.hpp"
#include "settings/safety.hpp"

namespace lastcup {
namespace {

constexpr Count kVisitorsForEachPrice = 250'000;

void add_limits(Answer& answer, const Settings& settings, Money recommended) {
  const Fraction chance = perfect_win_chance(settings.rules);
  const PriceLimits limits = price_limits(settings);
  const Currency& currency = settings.money.currency;
  answer.figures.update({{"perfect_win_chance", to_double(chance)},
                         {"break_even", limits.break_even},
                         {"floor", limits.floor.in_units()},
                         {"safe", limits.safe.in_units()},
                         {"recommended", recommended.in_units()}});
  answer.add(Table{
      .rows = {{"A perfect player wins", percent(to_double(chance)), "exactly " + spelt(chance)},
               {"Break-even", currency.format_estimate(limits.break_even, 2),
                "what the dearest player costs a game"},
               {"Floor", currency.format(limits.floor), "the booth does not open below it"},
               {"Safe price", currency.format(limits.safe),
                fmt::format("{} by experts lose money on at most 1 day in 20",
                            counted(settings.fair.visitors(), "game"))},
               {"Recommended", currency.format(recommended), "rests on the assumptions below"}}});
}

std::string reason_for(const PriceCurve& curve, const Days& experts, const Settings& settings,
                       const PriceWishes& wishes) {
  const PricePoint& best = curve.best();
  const Currency& currency = settings.money.currency;
  const std::string price = currency.format(best.price);
  if (!best.within_risk)
    return fmt::format(
        "No price keeps the chance of a losing day within {}. {} makes the most, {} a day.",
        percent(*wishes.risk), price, currency.format_estimate(best.mean_profit));
  if (best.mean_profit <= 0)
    return fmt::format(
        "No price makes money. {} loses the least, {} a day. Cut the fixed costs or the "
        "prize's cost, or find more visitors.",
        price, currency.format_estimate(-best.mean_profit));
  std::string why =
      "A lower price earns less on each game than it gains in games, and a higher one puts too "
      "many people off.";
  if (&best == &curve.points.front())
    why = fmt::format("It is the lowest price that {}, and a higher one puts too many people off.",
                      best.price > price_limits(settings).safe ? "keeps your margin" : "is safe");
  if (&best == &curve.points.back()) why = "It is the highest price that was tried.";
  if (&best != &curve.points.front() && curve.points.front().chance_of_selling_out > 0.5)
    why =
        "At a low price the box of prizes soon runs out, so each game has to earn more. Try a "
        "larger --stock too.";
  if (std::ranges::max(curve.points, {}, &PricePoint::mean_profit).price != best.price)
    why = "Other prices make more on average, but risk a losing day more often than you allow.";
  return fmt::format(
      "Charge {}. That should make about {} from {:.0f} games, with a {} chance of a loss. {} "
      "If everybody knew the trick it would make {}.",
      price, currency.format_roughly(best.mean_profit), best.mean_games,
      percent(best.chance_of_loss), why, currency.format_roughly(experts.mean_profit()));
}

void add_curve(Answer& answer, const PriceCurve& curve, const Currency& currency) {
  Table table{.head = {"Price", "Games a day", "Mean profit", "Chance of a loss"}};
  Series profits{"Mean profit", Mark::Line};
  for (const PricePoint& point : curve.points) {
    table.rows.push_back({currency.format(point.price) + (&point == &curve.best() ? " (best)" : ""),
                          fmt::format("{:.0f}", point.mean_games),
                          currency.format_estimate(point.mean_profit),
                          percent(point.chance_of_loss)});
    profits.samples.push_back({point.price.in_units(), point.mean_profit});
    answer.figures["rows"].push_back({{"price", point.price.in_units()},
                                      {"mean_games", point.mean_games},
                                      {"mean_profit", point.mean_profit},
                                      {"chance_of_loss", point.chance_of_loss}});
  }
  const Series best{
      "Recommended", Mark::Dots, {{curve.best().price.in_units(), curve.best().mean_profit}}};
  answer.add(table, Chart{.title = "Profit against price",
                          .x = {"Price, " + currency.code},
                          .y = {"Profit a day, " + currency.code},
                          .series = {profits, best},
                          .y_covers = Interval{0, 0}});
}

void apply_price(Answer& answer, const BoothFolder& folder, const Settings& settings, Money price) {
  // Settings given only on the command line are not saved, so the price must suit the file too.
  Settings saved = load_settings(folder);
  saved.money.ticket_price = price;
  if (price < price_limits(saved).safe || saved.money.currency != settings.money.currency)
    throw BadInput(
        "{} is not safe for booth.toml as it stands, only with --set. Edit the file first.",
        settings.money.currency.format(price));
  saved.money.ticket_price = settings.money.ticket_price;
  if (saved != settings)
    answer.add(Paragraph{
        "Only the price is saved. What you gave with --set is NOT: put it in booth.toml too."});
  save_settings(folder, {{"money.ticket_price", price.digits(settings.money.currency.decimals())}});
  answer.add(Paragraph{
      fmt::format("Saved the price of {} in {}. A running kiosk takes it up at its next start.",
                  settings.money.currency.format(price), folder.settings().string())});
}

}  // namespace

Answer price_command(const Scenario& scenario, const PriceQuestion& question, const Run& run) {
  const Settings& settings = scenario.settings;
  const PositionGraph graph(settings.rules);
  const Playbook playbook;
  const Count days = scenario.days_for(kVisitorsForEachPrice);
  const PriceCurve curve = search_prices(scenario, playbook, question.wishes, days, run);
  const PricePoint& best = curve.best();
  Scenario priced = scenario;
  priced.settings.money.ticket_price = best.price;
  const Days experts = simulate_days(priced.all_experts(), playbook, days, run);
  if (run.job.stopped()) throw Failure("Interrupted before a price was found.");

  Answer answer{.title = "Last Cup: the ticket price"};
  answer.add(Heading{"The ticket price"}, describe_booth(scenario));
  add_limits(answer, settings, best.price);
  const std::string reason = reason_for(curve, experts, settings, question.wishes);
  answer.figures.update({{"mean_profit", best.mean_profit},
                         {"chance_of_loss", best.chance_of_loss},
                         {"worst_case_profit", experts.mean_profit()},
                         {"makes_money", best.mean_profit > 0},
                         {"reason", reason}});
  answer.add(Paragraph{reason});
  if (perfect_win_chance(settings.rules) == 0)
    answer.failure = "This deal can never be won, so nobody may be charged for it.";
  else if (!best.within_risk)
    answer.failure = "No price is within that risk.";
  add_curve(answer, curve, settings.money.currency);
  add_backwards(answer, settings, graph, question.casual_wins);
  add_other_rules(answer, priced, graph, question.wishes, run);
  add_sensitivity(answer, scenario, playbook, question.wishes, run);
  add_assumptions(answer, settings);
  sign_off(answer, run);
  if (question.apply_to && !answer.failure)
    apply_price(answer, *question.apply_to, settings, best.price);
  return answer;
}

}  // namespace lastcup
