#include "base/errors.hpp"
#include "commands/assumptions.hpp"
#include "commands/commands.hpp"
#include "commands/phrases.hpp"
#include "commands/sign.hpp"
#include "report/till.hpp"
#include "settings/file.hpp"

namespace lastcup {
namespace {

std::string title_of(Goal goal) {
  return std::array{"The balance that we recommend", "The most winners", "The most profit"}.at(
      static_cast<std::size_t>(goal));
}

/// What to buy of one prize, so that it lasts on 99 days in 100 and little is left over.
std::string shopping_advice(const Plan& plan, std::size_t prize) {
  const Count needed = plan.day.crowd.bottomless.by_prize.at(prize).won.quantile(0.99) + 1;
  const std::optional<Count> stock = plan.day.scenario.stock_at(prize);
  if (!stock) return "buy " + grouped(needed);
  if (needed > *stock) return fmt::format("{} more, to be sure", grouped(needed - *stock));
  return 5 * needed < 4 * *stock ? fmt::format("{} would do", grouped(needed)) : "about right";
}

Table rung_table(const Ladder& ladder) {
  Table table{.head = {"Rung", "Prize", "Game"}};
  for (const auto& [rules, prize] : ladder)
    table.rows.push_back(
        {std::to_string(table.rows.size() + 1), prize ? prize->name : "none", describe(rules)});
  return table;
}

Table prize_table(const Plan& plan) {
  Table table{
      .head = {"Prize", "A casual visitor wins it", "Won in a day", "In the box", "To buy"}};
  const std::vector<Item> prizes = prizes_of(plan.settings().ladder);
  for (std::size_t i = 0; i < prizes.size(); ++i) {
    const double higher = i + 1 < prizes.size() ? plan.casual_chances[i + 1] : 0;
    const double won = plan.day.crowd.days.by_prize.at(i).won.mean();
    const std::optional<Count> stock = plan.day.scenario.stock_at(i);
    table.rows.push_back({prizes[i].name, how_often(plan.casual_chances[i] - higher),
                          fmt::format("{:.{}f}", won, won < 10 ? 1 : 0),
                          stock ? grouped(*stock) : "not counted", shopping_advice(plan, i)});
  }
  return table;
}

Json figures_of(const Plan& plan) {
  const Days& days = plan.day.crowd.days;
  Json figures{{"goal", name_of(plan.goal)},
               {"recommended", plan.goal == Goal::Balance},
               {"price", plan.day.scenario.price().in_units()},
               {"casual_win_chance", plan.casual_chances.front()},
               {"mean_profit", days.mean_profit()},
               {"profit_p5", days.profit.quantile(0.05).in_units()},
               {"profit_p95", days.profit.quantile(0.95).in_units()},
               {"mean_games", days.mean_games()},
               {"mean_wins", days.mean_wins()},
               {"chance_of_running_short", share_of(days.short_of_a_prize, days.count())}};
  std::size_t prize = 0;
  for (const auto& [rules, item] : plan.settings().ladder) {
    Json rung{{"game", describe(rules)},
              {"stacks", {rules.stacks.low, rules.stacks.high}},
              {"cups", {rules.cups.low, rules.cups.high}},
              {"first_move", name_of(rules.first_move)},
              {"lifelines", rules.lifelines},
              {"prize", item ? Json(item->name) : Json()}};
    if (item) rung["mean_won"] = days.by_prize.at(prize++).won.mean();
    figures["rungs"].push_back(rung);
  }
  return figures;
}

void add_lesson(Answer& answer, const std::optional<DemandLesson>& lesson) {
  answer.add(Heading{"What the sales have taught"});
  if (!lesson) return answer.add(Paragraph{kNothingLearnt});
  answer.add(Paragraph{lesson->what_changed()}, Paragraph{lesson->what_is_known()});
  answer.figures["learnt"] = {
      {"best_price", lesson->learnt.price().in_units()},
      {"price_to_try", lesson->price_to_try ? Json(lesson->price_to_try->in_units()) : Json()},
      {"visitors_per_hour_interval",
       {lesson->visitors_per_hour.low, lesson->visitors_per_hour.high}},
      {"pays_interval", {lesson->pays.low, lesson->pays.high}}};
}

void add_plan(Answer& answer, const Plan& plan) {
  const Settings& settings = plan.settings();
  answer.add(
      Heading{title_of(plan.goal)},
      Paragraph{fmt::format("Charge {}. {} Of the casual visitors, {} win a prize.",
                            in_till(settings.money.ticket_price, settings.money),
                            what_it_makes(plan.day), how_often(plan.casual_chances.front()))},
      prize_table(plan), rung_table(settings.ladder));
  answer.figures["plans"].push_back(figures_of(plan));
}

/// A plan is safe only with the facts that it was made for, so those are saved with it.
void apply_plan(Answer& answer, const BoothFolder& folder, const Plan& plan) {
  save_settings(folder, edits_between(load_settings(folder), plan.settings()));
  answer.add(Paragraph{fmt::format(
      "Saved the recommended plan in {}. A running kiosk takes it up at its next start.{}",
      folder.settings().string(),
      plan.settings().is_paid() ? "" : " It stays on free play until you set how players pay.")});
}

}  // namespace

Answer plan_command(const PlanWishes& wishes, const std::optional<BoothFolder>& apply_to,
                    const Run& run) {
  const Playbook playbook;
  const Plans result = make_plans(wishes, playbook, run);
  const Settings& settings = result.lesson ? result.lesson->learnt.settings : wishes.fair.settings;
  Answer answer{.title = "Last Cup: a plan for the stall", .figures = {{"plans", Json::array()}}};
  if (wishes.history) add_lesson(answer, result.lesson);
  if (result.obstacle) {
    answer.figures["give_up"] = advice_on(*result.obstacle);
    answer.add(Heading{"No plan fits"}, Paragraph{advice_on(*result.obstacle)});
    answer.failure = "No plan fits all of those wishes.";
    return answer;
  }
  if (demand_is_guessed(settings))
    answer.add(
        Paragraph{"These plans rest on a guess at what visitors will pay. For firmer ones, say "
                  "what the other stalls charge, as in --set fair.pays=1.50."});
  for (const Plan& plan : result.plans) add_plan(answer, plan);
  answer.add(
      Heading{"What the plans promise"},
      Paragraph{"In each plan, every prize lasts on at least 19 days in 20. Even if everybody knew "
                "the trick, prizes would cost more than the takings on at most 1 day in 20." +
                worst_case_terms(settings) + " " + what_that_rests_on(settings)});
  const Plan& recommended = result.plans.front();
  if (prizes_of(recommended.settings().ladder).size() < prizes_of(settings.ladder).size())
    answer.add(Paragraph{"The prizes of which the box has none are left out."});
  answer.appendix = {sign_for(recommended.settings(), playbook)};
  sign_off(answer, run);
  if (apply_to && !answer.failure) apply_plan(answer, *apply_to, recommended);
  return answer;
}

}  // namespace lastcup
