#include "day/playbook.hpp"

namespace lastcup {
namespace {

/// A table holds at least this many, since the comparisons of rules go on to ask for them.
constexpr int kUsualLifelines = 3;

}  // namespace

std::vector<Odds> climb_odds(std::vector<Odds> rungs) {
  Odds below{.win_chance = 1};
  for (Odds& rung : rungs) {
    const auto on_top = [&](Length moves) {
      return Length{below.when_won.mean + moves.mean, below.when_won.variance + moves.variance};
    };
    rung = {below.win_chance * rung.win_chance,
            below.mean_moves + below.win_chance * rung.mean_moves, on_top(rung.when_won),
            on_top(rung.when_lost)};
    below = rung;
  }
  return rungs;
}

Playbook::Chapter& Playbook::chapter_on(const Rules& deal) const {
  for (const auto& chapter : chapters_)
    if (chapter->deal == deal) return *chapter;
  return *chapters_.emplace_back(std::make_unique<Chapter>(deal));
}

Odds Playbook::odds(const Rules& rules, const Player& player) const {
  std::unique_lock lock(mutex_);
  Chapter& chapter = chapter_on(rules.deal_alone());
  const std::pair key{player.sight, player.slip};
  auto known = chapter.tables.find(key);
  if (known == chapter.tables.end() || !known->second.covers(rules.lifelines)) {
    lock.unlock();
    OddsTable table(chapter.graph, player, std::max(rules.lifelines, kUsualLifelines));
    lock.lock();
    known = chapter.tables.insert_or_assign(key, std::move(table)).first;
  }
  return known->second.of(rules.first_move, rules.lifelines);
}

std::vector<Odds> Playbook::odds(const Ladder& ladder, const Player& player) const {
  std::vector<Odds> rungs;
  for (const Rung& rung : ladder) rungs.push_back(odds(rung.rules, player));
  return climb_odds(std::move(rungs));
}

void Playbook::study(const Ladder& ladder, const Crowd& crowd, const Run& run) const {
  const Count tables = std::ssize(ladder) * std::ssize(crowd);
  Progress progress(run.job, "Working out the odds", static_cast<double>(tables));
  in_parallel(tables, run, [&](Count table) {
    const auto index = static_cast<std::size_t>(table);
    odds(ladder[index / crowd.size()].rules, crowd[index % crowd.size()].player);
    progress.advance(1);
  });
  run.job.throw_if_stopped();
}

}  // namespace lastcup
