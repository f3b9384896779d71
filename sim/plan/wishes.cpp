#include "plan/wishes.hpp"

#include "odds/perfect.hpp"

namespace lastcup {
namespace {

/// More would play the game for the player.
constexpr int kMostLifelinesPlanned = 5;

std::vector<Rules> deals_of(GameKind kind, bool young) {
  if (kind == GameKind::Pebbles) {
    std::vector<Rules> deals{{.kind = kind, .pebbles = {11, 16}},
                             {.kind = kind, .pebbles = {11, 25}}};
    if (!young) deals.push_back({.kind = kind, .pebbles = {21, 33}});
    return deals;
  }
  std::vector<Rules> deals;
  for (const auto& [stacks, cups] :
       {std::pair(3, 4), {3, 5}, {3, 6}, {4, 5}, {3, 8}, {4, 8}, {3, 11}, {5, 11}})
    if (!young || cups <= 6) deals.push_back({.stacks = {3, stacks}, .cups = {3, cups}});
  return deals;
}

}  // namespace

PlanSpace space_for(const PlanWishes& wishes) {
  PlanSpace space;
  for (Rules rules : deals_of(wishes.fair.settings.ladder[0].rules.kind, wishes.young))
    for (const FirstMove first_move :
         {FirstMove::Player, FirstMove::Toss, FirstMove::House, FirstMove::Choice}) {
      rules.first_move = first_move;
      const Fraction perfect = perfect_win_chance(rules);
      if (perfect == 0 || (wishes.pure_skill && perfect != 1)) continue;
      for (rules.lifelines = 0; rules.lifelines <= kMostLifelinesPlanned; ++rules.lifelines)
        space.rungs.push_back(rules);
    }
  return space;
}

}  // namespace lastcup
