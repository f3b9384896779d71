#include "office/till_report.hpp"

#include <span>

#include "report/statement_views.hpp"
#include "report/till.hpp"

namespace lastcup {

void add_till_counts(Answer& answer, const Statement& statement, const MoneySettings& money,
                     std::size_t most) {
  Table shifts{.head = {"Shift", "Opened", "Float", "Expected", "Counted", "Difference"}};
  Table handovers{.head = {"Shift", "Time", "Expected", "Counted", "Difference", "Note"}};
  const std::vector<Slice> named = slices_of(statement, Slicing::ByShift, most);
  const auto lines = std::span(statement.shifts).last(named.size());
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Shift& shift = lines[i].shift;
    shifts.rows.push_back(
        {named[i].name, when(shift.opened), in_till(shift.opening_float, money),
         in_till(shift.expected(), money), shift.counted ? in_till(*shift.counted, money) : "open",
         shift.counted ? over_or_short(*shift.counted - shift.expected(), money) : "-"});
    for (const Handover& each : shift.handovers)
      handovers.rows.push_back({named[i].name, when(each.time), in_till(each.expected, money),
                                in_till(each.counted, money),
                                over_or_short(each.counted - each.expected, money), each.note});
  }
  answer.add(shifts);
  if (!handovers.rows.empty()) answer.add(Heading{"Handovers"}, handovers);
}

Json till_figures(const ShiftLine& line) {
  const Shift& shift = line.shift;
  Json figures{{"shift", shift.number},
               {"booth", line.booth},
               {"opened", when(shift.opened)},
               {"closed", shift.closed ? Json(when(*shift.closed)) : Json()},
               {"float", shift.opening_float.in_units()},
               {"expected", shift.expected().in_units()},
               {"counted", shift.counted ? Json(shift.counted->in_units()) : Json()},
               {"handovers", Json::array()}};
  for (const Handover& each : shift.handovers)
    figures["handovers"].push_back({{"time", when(each.time)},
                                    {"expected", each.expected.in_units()},
                                    {"counted", each.counted.in_units()},
                                    {"note", each.note}});
  return figures;
}

}  // namespace lastcup
