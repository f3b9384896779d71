// What a day at one price brings. Every command and screen takes its figures from here.
#pragma once

#include "day/model.hpp"
#include "pricing/par_sheet.hpp"

namespace lastcup {

/// Advice is the same each time that it is asked for, unless somebody gives another seed.
inline constexpr std::uint64_t kAdviceSeed = 1;

/// How one crowd's days go.
struct Outlook {
  Days days;
  /// The same days with a bottomless box, which show how many prizes are wanted.
  Days bottomless;
  std::vector<double> win_chances;  // of any prize, by kind
  /// For as long as no more prizes sell out.
  ParSheet par;
};

struct Forecast {
  Scenario scenario;
  Outlook crowd;
  /// Those of them who pay, if all knew the trick and paid the cheapest rate.
  Outlook experts;

  /// The days on which prizes cost more than the takings, fixed costs aside.
  Count days_short(const Outlook& outlook) const {
    return outlook.days.count_below(-scenario.settings.fair.fixed_cost);
  }
};

/// By default from 10,000 days, or fewer long ones. A job that is stopped leaves fewer.
Forecast forecast(const Scenario& scenario, const Playbook& playbook, const Run& run,
                  std::optional<Count> days = {});

}  // namespace lastcup
