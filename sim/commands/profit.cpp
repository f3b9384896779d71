#include <fmt/core.h>

#include "commands/assumptions.hpp"
#include "commands/commands.hpp"
#include "commands/phrases.hpp"
#include "day/par_sheet.hpp"
#include "settings/safety.hpp"

namespace lastcup {
namespace {

constexpr Count kVisitorsByDefault = 3'600'000;
constexpr std::array kPercentiles{1, 5, 25, 50, 75, 95, 99};
constexpr std::array<Count, 4> kBandGames{100, 1000, 10'000, 100'000};

/// One column of the answer: the expected crowd, or the worst case.
struct Outlook {
  Days days;
  ParSheet par;
};

Outlook outlook_of(const Scenario& scenario, const Playbook& playbook, Days days) {
  const Settings& settings = scenario.settings;
  days.by_kind.resize(settings.crowd.size());
  double hit_rate = 0;
  for (std::size_t i = 0; i < settings.crowd.size(); ++i) {
    const Count games = days.played().games;
    const double weight =
        games > 0 ? share_of(days.by_kind[i].games, games) : settings.crowd[i].share;
    hit_rate += weight * playbook.odds(settings.rules, settings.crowd[i].player).win_chance;
  }
  return {std::move(days),
          {std::min(hit_rate, 1.0), stakes_of(settings), settings.money.ticket_price}};
}

Json figures_of(const Outlook& outlook, const Settings& settings) {
  const auto& [days, par] = outlook;
  const Spread<Count>& sell_outs = days.minute_sold_out;
  Json figures{
      {"mean_profit", days.mean_profit()},
      {"mean_games", days.mean_games()},
      {"chance_of_loss", days.chance_of_loss()},
      {"days", days.count()},
      {"profit_deviation", days.profit_deviation()},
      {"games_an_hour", days.mean_games() / settings.fair.hours},
      {"share_giving_up", share_of(days.gave_up, days.joined)},
      {"prizes_for_95", days.prizes_wanted.quantile(0.95)},
      {"prizes_for_99", days.prizes_wanted.quantile(0.99)},
      {"chance_of_selling_out", share_of(sell_outs.total, days.count())},
      {"median_minute_sold_out", sell_outs.total > 0 ? Json(sell_outs.quantile(0.5)) : Json()},
      {"profit_per_game", par.profit_a_game()},
      {"hit_rate", par.hit_rate},
      {"deviation_per_game", par.deviation_a_game()}};
  for (const int rank : kPercentiles)
    figures["profit_percentiles"][fmt::format("p{}", rank)] =
        days.profit.quantile(rank / 100.0).in_units();
  const std::optional<Count> ahead = par.games_until_ahead();
  figures["games_until_ahead"] = ahead ? Json(*ahead) : Json();
  if (par.price == Money()) return figures;
  figures["payout"] = par.payout();
  figures["confidence"] = kParConfidence;
  for (const Count games : kBandGames)
    figures["payout_bands"].push_back({{"games", games},
                                       {"low", par.payout_band(games).low},
                                       {"high", par.payout_band(games).high}});
  return figures;
}

/// A table with the crowd beside the worst case.
struct SideBySide {
  const Outlook& crowd;
  const Outlook& worst;
  Table table{.head = {"", "Expected crowd", "All know the trick"}};

  template <class Figure>
  void row(std::string label, Figure figure) {
    table.rows.push_back({std::move(label), figure(crowd), figure(worst)});
  }
};

Table day_table(SideBySide both, const Scenario& scenario) {
  const Currency& currency = scenario.settings.money.currency;
  both.row("Mean profit",
           [&](const Outlook& o) { return currency.format_estimate(o.days.mean_profit()); });
  for (const auto& [label, level] : {std::pair{"  1 day in 100 makes less than", 0.01},
                                     {"  1 day in 20 makes less than", 0.05},
                                     {"  half of days make less than", 0.5},
                                     {"  1 day in 20 makes more than", 0.95}})
    both.row(label, [&, at = level](const Outlook& o) {
      return currency.format_estimate(o.days.profit.quantile(at).in_units());
    });
  both.row("Chance of a loss", [](const Outlook& o) { return percent(o.days.chance_of_loss()); });
  both.row("Games a day",
           [](const Outlook& o) { return fmt::format("{:.0f}", o.days.mean_games()); });
  both.row("Games an hour", [&](const Outlook& o) {
    return fmt::format("{:.0f}", o.days.mean_games() / scenario.settings.fair.hours);
  });
  both.row("Give up on the queue",
           [](const Outlook& o) { return percent(share_of(o.days.gave_up, o.days.joined), 0); });
  for (const double level : {0.95, 0.99})
    both.row(fmt::format("Prizes to buy for {} of days", percent(level, 0)),
             [&](const Outlook& o) { return grouped(o.days.prizes_wanted.quantile(level)); });
  if (!scenario.stock) return both.table;
  both.row("Chance of selling out", [](const Outlook& o) {
    return percent(share_of(o.days.minute_sold_out.total, o.days.count()));
  });
  both.row("  typically after", [](const Outlook& o) {
    const Count minute = o.days.minute_sold_out.quantile(0.5);
    return o.days.minute_sold_out.total > 0
               ? fmt::format("{} h {:02} min", minute / 60, minute % 60)
               : "-";
  });
  return both.table;
}

Table par_table(SideBySide both, const Currency& currency) {
  both.row("Profit a game",
           [&](const Outlook& o) { return currency.format_estimate(o.par.profit_a_game(), 2); });
  both.row("Standard deviation",
           [&](const Outlook& o) { return currency.format_estimate(o.par.deviation_a_game(), 2); });
  both.row("Hit rate", [](const Outlook& o) { return percent(o.par.hit_rate, 2); });
  if (both.crowd.par.price == Money()) return both.table;
  both.row("Payout", [](const Outlook& o) { return percent(o.par.payout(), 2); });
  for (const Count games : kBandGames)
    both.row(fmt::format("  after {}", counted(games, "game")),
             [&](const Outlook& o) { return percent(o.par.payout_band(games)); });
  both.row("Games until the house is ahead", [](const Outlook& o) {
    const std::optional<Count> games = o.par.games_until_ahead();
    return games ? grouped(*games) : "never";
  });
  return both.table;
}

void add_kinds(Answer& answer, const Rules& rules, const Crowd& crowd, const Days& days,
               const Playbook& playbook) {
  Table table{.head = {"Kind of visitor", "Games a day", "Wins a day", "Win chance"}};
  for (std::size_t i = 0; i < crowd.size(); ++i) {
    if (crowd[i].share == 0) continue;
    const double games = share_of(days.by_kind[i].games, days.count());
    const double wins = share_of(days.by_kind[i].wins, days.count());
    const double chance = playbook.odds(rules, crowd[i].player).win_chance;
    table.rows.push_back({crowd[i].name, fmt::format("{:.1f}", games), fmt::format("{:.1f}", wins),
                          how_often(chance)});
    answer.figures["kinds"].push_back({{"name", crowd[i].name},
                                       {"mean_games", games},
                                       {"mean_wins", wins},
                                       {"win_chance", chance}});
  }
  answer.add(table);
}

Chart spread_chart(const Days& crowd, const Days& worst, const Currency& currency) {
  constexpr int kBins = 40;
  const double low = std::min(crowd.profit.quantile(0), worst.profit.quantile(0)).in_units();
  const double high = std::max(crowd.profit.quantile(1), worst.profit.quantile(1)).in_units();
  const double width = std::max((high - low) / (kBins - 1), currency.minor_unit().in_units());
  const auto histogram = [&](std::string name, const Days& days) {
    Series series{std::move(name), Mark::Bars};
    for (int bin = 0; bin < kBins; ++bin) series.samples.push_back({low + bin * width});
    for (const auto& [profit, times] : days.profit.counts)
      series.samples.at(static_cast<std::size_t>(std::lround((profit.in_units() - low) / width)))
          .y += share_of(times, days.count());
    return series;
  };
  return {.title = "The spread of a day's profit",
          .x = {"Profit, " + currency.code},
          .y = {"Share of days", Scale::Percent},
          .series = {histogram("Expected crowd", crowd), histogram("All know the trick", worst)}};
}

}  // namespace

Answer profit_command(const Scenario& scenario, std::optional<Count> days, const Run& run) {
  const Settings& settings = scenario.settings;
  const Currency& currency = settings.money.currency;
  const PositionGraph graph(settings.rules);
  const Playbook playbook;
  const Count wanted =
      days.value_or(std::min<Count>(scenario.days_for(kVisitorsByDefault), 10'000));

  // The two take turns, so that an interrupted run has something to say about both.
  std::array<Days, 2> results;
  const std::array scenarios{scenario, scenario.all_experts()};
  {
    Progress progress(run.job, "Simulating days", 2.0 * static_cast<double>(wanted));
    const Count turn = scenario.days_for(kVisitorsByDefault);
    Run of_turn = run;
    for (Count done = 0; done < wanted && !run.job.stopped();
         done += turn, of_turn.seed += kSeedStride)
      for (std::size_t i = 0; i < results.size(); ++i)
        results.at(i) += simulate_days(scenarios.at(i), playbook, std::min(turn, wanted - done),
                                       of_turn, &progress);
  }
  const Outlook crowd = outlook_of(scenarios[0], playbook, results[0]);
  const Outlook worst = outlook_of(scenarios[1], playbook, results[1]);

  Answer answer{.title = "Last Cup: a fair day", .figures = figures_of(crowd, settings)};
  answer.figures["worst_case"] = figures_of(worst, settings);
  answer.add(
      Heading{fmt::format("A fair day at {} a game", currency.format(settings.money.ticket_price))},
      describe_booth(scenario), day_table({crowd, worst}, scenario),
      Paragraph{
          fmt::format("From {}. Profit is after fixed costs, and counts a prize when it is won.",
                      counted(crowd.days.count(), "simulated day"))},
      spread_chart(crowd.days, worst.days, currency));
  add_kinds(answer, settings.rules, settings.crowd, crowd.days, playbook);
  answer.add(Heading{"Par sheet"}, par_table({crowd, worst}, currency),
             Paragraph{fmt::format(
                 "Bands and the last line hold with {} confidence. They are exact binomials "
                 "for games drawn independently from this mix of players.",
                 percent(kParConfidence, 0))});
  add_assumptions(answer, settings);
  if (const std::optional<std::string> objection = objection_to(settings))
    answer.add(Paragraph{"The kiosk will not open on these settings. " + *objection});
  sign_off(answer, run);
  return answer;
}

}  // namespace lastcup
