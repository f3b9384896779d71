#pragma once

#include "plan/estimate.hpp"

namespace lastcup {

/// The best sketch for a goal that one run of simulated annealing finds, among those that seem to
/// keep every promise.
std::optional<Sketch> anneal(const Estimator& estimator, const PlanSpace& space, Goal goal,
                             Caution caution, std::uint64_t seed, std::uint64_t stream);

}  // namespace lastcup
