// What the benchmarks ask of Google Benchmark.
#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>

#include "support/process.hpp"

namespace lastcup {

/// Takes out the library's own options, and returns the other arguments.
inline Words start_timing(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  return {argv + 1, argv + argc};
}

/// Registers `job`, whose loop runs once in each of `samples` calls, on the wall clock.
template <class Job>
benchmark::internal::Benchmark* time_job(const std::string& name, int samples, Job job) {
  return benchmark::RegisterBenchmark(name.c_str(), job)
      ->Iterations(1)
      ->Repetitions(samples)
      ->ReportAggregatesOnly()
      ->UseRealTime()
      ->Unit(benchmark::kMillisecond);
}

/// Times a whole program, start-up included, with its output thrown away.
inline void time_program(benchmark::State& state, const Words& words) {
  Words quiet{"sh", "-c", R"(exec "$@" >/dev/null)", "sh"};
  quiet.insert(quiet.end(), words.begin(), words.end());
  while (state.KeepRunning()) {
    Process process(quiet);
    if (process.wait() != 0) state.SkipWithError(process.err().c_str());
    state.counters["MB"] = static_cast<double>(process.peak_memory_kb()) / 1024;
  }
}

/// A baseline that prints its own figures.
inline void run_peer(const std::string& command) {
  fmt::print("{}: {}", command, run({"sh", "-c", command}).out);
  std::fflush(stdout);
}

}  // namespace lastcup
