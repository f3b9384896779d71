#include "day/playbook.hpp"

namespace lastcup {
namespace {

/// A table holds at least this many, since the comparisons of rules go on to ask for them.
constexpr int kUsualLifelines = 3;

}  // namespace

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

void Playbook::study(const Rules& rules, const Crowd& crowd, const Run& run) const {
  Progress progress(run.job, "Working out the odds", static_cast<double>(crowd.size()));
  in_parallel(std::ssize(crowd), run, [&](Count kind) {
    odds(rules, crowd[static_cast<std::size_t>(kind)].player);
    progress.advance(1);
  });
  run.job.throw_if_stopped();
}

}  // namespace lastcup
