#include "booth/events.hpp"

namespace lastcup {

GoOn GoOn::drawn(const Rules& rules, const Draw& draw) {
  return {game_of(rules.kind).deal(rules, draw), draw_starter(rules.first_move, draw)};
}

Start Start::drawn(const Rules& rules, const Draw& draw) {
  const GoOn first = GoOn::drawn(rules, draw);
  Start start{first.deal, first.starter};
  while (start.claim_code.size() < kClaimCodeDigits)
    start.claim_code += std::to_string(draw({0, 9}));
  return start;
}

}  // namespace lastcup
