#include "fit/crowd_fit.hpp"

#include <algorithm>
#include <cmath>

#include "day/model.hpp"

namespace lastcup {
namespace {

constexpr Count kFewestGaps = 20;

constexpr Count kFewestSales = 20;

std::optional<double> visitors_behind(double games_an_hour, Scenario scenario,
                                      const Playbook& playbook, const Run& run) {
  scenario.settings.fair.hours = 4;
  const auto played = [&](double visitors) {
    scenario.settings.fair.visitors_per_hour = visitors;
    const Days days = simulate_days(scenario, playbook, scenario.days_for(100'000), run);
    run.job.throw_if_stopped();
    return days.mean_games() / scenario.settings.fair.hours;
  };
  Interval visitors{0.01, 10'000};
  if (games_an_hour > 0.97 * played(visitors.high)) return std::nullopt;
  while (visitors.high > 1.005 * visitors.low) {
    const double middle = std::sqrt(visitors.low * visitors.high);
    (played(middle) < games_an_hour ? visitors.low : visitors.high) = middle;
  }
  return std::max(0.1, std::round(visitors.high * 10) / 10);
}

}  // namespace

std::optional<CrowdFit> fit_crowd(const Evidence& evidence, const Settings& settings,
                                  const Run& run) {
  if (evidence.telling_games() < kFewestTellingGames) return std::nullopt;
  CrowdFit fit{.kinds = fit_skills(evidence, run), .games_an_hour = evidence.games_an_hour};
  std::erase_if(fit.games_an_hour, [](const auto& entry) {
    return entry.second.games() < kFewestGaps || entry.second.bottom() == 0;
  });
  const auto commonest = std::ranges::max_element(
      fit.games_an_hour, {}, [](const auto& entry) { return entry.second.games(); });
  Scenario seen{settings};
  if (!fit.games_an_hour.empty()) seen.settings.money.ticket_price = commonest->first;

  const Playbook playbook;
  fit.merged = merged_crowd(fit.kinds, seen.settings, playbook);
  if (const Ratio pace = evidence.seconds_a_move(); pace.bottom() > 0) {
    fit.seconds_a_move = pace;
    const auto rounded = [](double seconds) {
      return std::min(std::round(seconds * 100) / 100, 600.0);
    };
    for (VisitorKind& kind : fit.merged.crowd) kind.move_s = rounded(pace.value());
    for (std::size_t i = 0; i < fit.kinds.size(); ++i)
      fit.merged.crowd[fit.merged.places[i]].move_s =
          rounded(fit.kinds[i].move_s.value_or(pace.value()));
  }
  seen.settings.crowd = fit.merged.crowd;
  if (evidence.sales >= kFewestSales) {
    fit.share_of_several =
        std::round(share_of(evidence.sales_of_several, evidence.sales) * 100) / 100;
    seen.settings.fair.bundle_share = *fit.share_of_several;
  }
  if (!fit.games_an_hour.empty())
    fit.visitors_per_hour = visitors_behind(commonest->second.value(), seen, playbook, run);
  return fit;
}

}  // namespace lastcup
