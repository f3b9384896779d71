#include "day/playbook.hpp"

namespace lastcup {

const Playbook::Page& Playbook::of(const Player& player) const {
  const std::scoped_lock lock(mutex_);
  const std::pair key{player.sight, player.slip};
  if (!pages_.contains(key))
    pages_.emplace(key,
                   Page{RoundTable(graph_, rules_, player), exact_odds(graph_, rules_, player)});
  return pages_.at(key);
}

}  // namespace lastcup
