#pragma once

#include <map>
#include <mutex>

#include "engine/round_table.hpp"

namespace lastcup {

/// Each player's table and exact odds under one set of rules, made when first asked for.
class Playbook {
 public:
  struct Page {
    RoundTable table;
    Odds odds;
  };

  Playbook(const PositionGraph& graph, const Rules& rules) : graph_(graph), rules_(rules) {}

  /// From any thread.
  const Page& of(const Player& player) const;

 private:
  const PositionGraph& graph_;
  Rules rules_;
  mutable std::mutex mutex_;
  mutable std::map<std::pair<int, double>, Page> pages_;
};

}  // namespace lastcup
