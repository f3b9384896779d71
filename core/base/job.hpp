// What a long computation is given, so that one call serves both a terminal and a screen.
#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <string_view>

#include "base/errors.hpp"

namespace lastcup {

/// Thrown by a computation that was stopped before it had anything to show.
class Stopped : public Failure {
 public:
  Stopped() : Failure("Interrupted before there was an answer.") {}
};

/// Both functions may be called from any thread. By default nobody stops it and nobody watches.
struct Job {
  std::function<bool()> stopped = [] { return false; };
  /// Told how much of a stage is done: 0 as it begins, and 1 once it is over.
  std::function<void(std::string_view stage, double share)> report = [](std::string_view, double) {
  };

  void throw_if_stopped() const {
    if (stopped()) throw Stopped();
  }
  /// For the parts of a stage, which stop with it but leave the reporting to it.
  Job unwatched() const { return {stopped}; }
};

/// One stage of a job, for as long as it lives.
class Progress {
 public:
  Progress(Job job, std::string stage, double total_work);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  /// From any thread.
  void advance(double work);
  bool stopped() const { return job_.stopped(); }

 private:
  Job job_;
  std::string stage_;
  double total_work_;
  std::mutex mutex_;
  double done_ = 0;
};

}  // namespace lastcup
