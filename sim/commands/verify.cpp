#include <fmt/core.h>

#include <algorithm>

#include "commands/commands.hpp"
#include "commands/phrases.hpp"

namespace lastcup {
namespace {

/// With many stacks the fractions run to hundreds of digits. JSON has them whole.
std::string abridged(const Fraction& fraction) {
  const std::string whole = spelt(fraction);
  return whole.size() <= 15 ? whole : fmt::format("~{:.9f}", to_double(fraction));
}

Chart formula_chart(const std::vector<CheckedRow>& rows) {
  Chart chart{.title = "The formula against the simulation",
              .x = {"Stacks"},
              .y = {"First mover wins", Scale::Percent},
              .series = {{"Played, with interval", Mark::Dots}, {"Formula", Mark::Line}}};
  for (const CheckedRow& row : rows) {
    const auto x = static_cast<double>(chart.categories.size());
    chart.categories.push_back(std::to_string(row.stacks));
    chart.series[0].samples.push_back(
        {x, share_of(row.played.wins, row.played.games), row.interval});
    chart.series[1].samples.push_back({x, to_double(row.formula)});
  }
  return chart;
}

}  // namespace

Answer verify_command(const FormulaCheck& check, const Run& run) {
  const std::vector<CheckedRow> rows = check_formula(check, run);
  Answer answer{.title = "Last Cup: the formula, checked"};
  Table table{
      .head = {"Stacks", "Formula", "Counted", "Played", "Interval", "Games", "Detects", "Agrees"}};
  Json& json_rows = answer.figures["rows"] = Json::array();
  for (const CheckedRow& row : rows) {
    const double simulated = share_of(row.played.wins, row.played.games);
    table.rows.push_back({std::to_string(row.stacks), abridged(row.formula), abridged(row.exact),
                          percent(simulated, 2), percent(row.interval, 2),
                          grouped(row.played.games), percent(row.detectable_error, 2),
                          row.agrees() ? "yes" : "NO"});
    json_rows.push_back({{"stacks", row.stacks},
                         {"formula", spelt(row.formula)},
                         {"exact", spelt(row.exact)},
                         {"simulated", simulated},
                         {"low", row.interval.low},
                         {"high", row.interval.high},
                         {"games", row.played.games},
                         {"detectable_error", row.detectable_error},
                         {"agrees", row.agrees()}});
  }
  const Count wrong = std::ssize(rows) - std::ranges::count_if(rows, &CheckedRow::agrees);
  answer.figures["agrees"] = wrong == 0;
  answer.figures["false_alarm_rate"] = kFalseAlarmRate;
  answer.add(
      Heading{"The formula, checked"},
      Paragraph{"With n stacks of 3 to 11 cups, the first mover can win 3/4 - (2 + (-1)^n) / "
                "(4 * 3^n) of the deals. Beside that formula stand an exact count of the deals, "
                "and random deals played to the last cup by the kiosk's house on both sides."},
      table, formula_chart(rows),
      Paragraph{fmt::format(
          "{} A sound table raises a false alarm in at most {} of runs, all rows together. "
          "\"Detects\" is the error, in points of win rate, that a row's games catch {} of the "
          "time; the count catches any.",
          wrong == 0 ? "Verdict: the formula holds in every row."
                     : fmt::format("Verdict: the check FAILS in {}.", counted(wrong, "row")),
          percent(kFalseAlarmRate), percent(kDetectionRate, 0))});
  sign_off(answer, run);
  if (wrong > 0) answer.failure = "The formula, the count and the games do not agree.";
  return answer;
}

}  // namespace lastcup
