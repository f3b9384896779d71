// A ledger shows skill. Names and habits have to come from the kinds that were assumed.
#pragma once

#include "day/playbook.hpp"
#include "fit/skills.hpp"

namespace lastcup {

struct MergedCrowd {
  Crowd crowd;
  std::vector<std::size_t> places;  // of each fitted kind in the crowd
};

/// Each fitted kind takes the place, name and habits of the assumed kind whose chance of winning
/// is nearest to its own; or those of a default kind, where the booth has none like it. Assumed
/// kinds that were not seen stay, with no share.
MergedCrowd merged_crowd(const std::vector<FittedKind>& fitted, const Settings& settings,
                         const Playbook& playbook);

}  // namespace lastcup
