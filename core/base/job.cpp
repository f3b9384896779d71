#include "base/job.hpp"

namespace lastcup {

Progress::Progress(Job job, std::string stage, double total_work)
    : job_(std::move(job)), stage_(std::move(stage)), total_work_(total_work) {
  job_.report(stage_, 0);
}

Progress::~Progress() { job_.report(stage_, 1); }

void Progress::advance(double work) {
  constexpr double kNearlyDone = 0.99;  // the total may be an estimate
  const std::scoped_lock lock(mutex_);
  done_ += work;
  if (done_ > 0) job_.report(stage_, std::min(done_ / total_work_, kNearlyDone));
}

}  // namespace lastcup
