#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <tuple>

#include "engine/blocks.hpp"
#include "odds/chain.hpp"
#include "settings/settings.hpp"

namespace lastcup {

/// From the odds of each rung alone, those of a climb that ends at it. The chance is of winning it
/// and all below, and the moves count those below too. `when_lost` is for a loss on that very rung.
std::vector<Odds> climb_odds(std::vector<Odds> rungs);

/// Exact odds, each worked out when it is first asked for. Any thread may ask.
class Playbook {
 public:
  Odds odds(const Rules& rules, const Player& player) const;
  /// As `climb_odds` gives them.
  std::vector<Odds> odds(const Ladder& ladder, const Player& player) const;
  /// Works out the odds of a whole crowd at once, on all of the run's threads.
  void study(const Ladder& ladder, const Crowd& crowd, const Run& run) const;

 private:
  struct Chapter {
    explicit Chapter(const Rules& rules) : deal(rules), graph(rules) {}

    Rules deal;
    PositionGraph graph;
    std::map<std::pair<int, double>, OddsTable> tables;  // by sight and slip
  };
  Chapter& chapter_on(const Rules& deal) const;

  mutable std::mutex mutex_;
  mutable std::vector<std::unique_ptr<Chapter>> chapters_;
};

}  // namespace lastcup
