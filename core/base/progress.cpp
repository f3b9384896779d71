#include "base/progress.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>

namespace lastcup {
namespace {

constexpr std::chrono::milliseconds kRedrawPeriod(400);
constexpr int kBarWidth = 24;

}  // namespace

Progress::Progress(std::string job, double total_work)
    : job_(std::move(job)), total_work_(total_work), on_terminal_(::isatty(STDERR_FILENO)) {}

Progress::~Progress() {
  if (drawn_ != start_) std::fputs("\r\033[K", stderr);
}

void Progress::advance(double work) {
  if (!on_terminal_) return;
  const std::scoped_lock lock(mutex_);
  done_ += work;
  const Clock::time_point now = Clock::now();
  if (now - drawn_ < kRedrawPeriod || done_ <= 0) return;
  drawn_ = now;
  const double share = std::min(done_ / total_work_, 1.0);
  const auto left_s =
      static_cast<long>(std::chrono::duration<double>(now - start_).count() * (1 / share - 1));
  fmt::print(stderr, "\r\033[K{} [{:<{}}] {:.0f}%, {}:{:02} left", job_,
             std::string(static_cast<std::size_t>(share * kBarWidth), '#'), kBarWidth, share * 100,
             left_s / 60, left_s % 60);
}

}  // namespace lastcup
