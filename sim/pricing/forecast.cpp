#include "pricing/forecast.hpp"

#include "settings/safety.hpp"

namespace lastcup {
namespace {

constexpr Count kUsualDays = 10'000;
constexpr Count kGamesInATurn = 4'000'000;

void add_days(Outlook& outlook, Scenario scenario, const Playbook& playbook, Count days,
              const Run& run) {
  Days more = simulate_days(scenario, playbook, days, run);
  outlook.days += more;
  if (more.minute_sold_out.total > 0) {
    scenario.stock.reset();
    more = simulate_days(scenario, playbook, days, run);
  }
  outlook.prizes_wanted += more.prizes;
}

void add_odds(Outlook& outlook, const Settings& settings, const Playbook& playbook) {
  outlook.days.by_kind.resize(settings.crowd.size());
  const Count games = outlook.days.played().games;
  double hit_rate = 0;
  for (std::size_t i = 0; i < settings.crowd.size(); ++i) {
    const VisitorKind& kind = settings.crowd[i];
    outlook.win_chances.push_back(playbook.odds(settings.ladder[0].rules, kind.player).win_chance);
    hit_rate += outlook.win_chances.back() *
                (games > 0 ? share_of(outlook.days.by_kind[i].games, games) : kind.share);
  }
  outlook.par = {std::min(hit_rate, 1.0), stakes_of(settings), settings.money.ticket_price};
}

}  // namespace

Forecast forecast(const Scenario& scenario, const Playbook& playbook, const Run& run,
                  std::optional<Count> days) {
  playbook.study(scenario.settings.ladder[0].rules, scenario.settings.crowd, run);
  const Scenario experts = scenario.all_experts();
  const Count turn = std::max<Count>(scenario.days_for(kGamesInATurn), 20);
  const Count wanted = days.value_or(std::min(turn, kUsualDays));

  // The two crowds take turns, so that a run that is stopped has something to say about both.
  Forecast result{scenario};
  Progress progress(run.job, "Simulating days", static_cast<double>(wanted));
  for (Count done = 0; done < wanted && !run.job.stopped(); done += turn) {
    const Count more = std::min(turn, wanted - done);
    const Run of_turn = run.reseeded(static_cast<std::uint64_t>(done / turn));
    add_days(result.crowd, scenario, playbook, more, of_turn);
    add_days(result.experts, experts, playbook, more, of_turn);
    progress.advance(static_cast<double>(more));
  }
  add_odds(result.crowd, scenario.settings, playbook);
  add_odds(result.experts, experts.settings, playbook);
  return result;
}

}  // namespace lastcup
