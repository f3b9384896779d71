#pragma once

#include <chrono>
#include <mutex>
#include <string>

namespace lastcup {

/// A bar with the time left, on standard error, once a job has kept a terminal waiting.
class Progress {
 public:
  Progress(std::string job, double total_work);
  ~Progress();

  /// From any thread.
  void advance(double work);

 private:
  using Clock = std::chrono::steady_clock;

  std::string job_;
  double total_work_;
  bool on_terminal_;
  Clock::time_point start_ = Clock::now();
  std::mutex mutex_;
  double done_ = 0;
  Clock::time_point drawn_ = start_;
};

}  // namespace lastcup
