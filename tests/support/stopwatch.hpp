// For single frames, which come in a script's order and cannot be repeated at a library's will.
#pragma once

#include <algorithm>
#include <chrono>
#include <vector>

namespace lastcup {

template <class Action>
double milliseconds_for(Action action) {
  const auto start = std::chrono::steady_clock::now();
  action();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

inline double percentile(std::vector<double> values, std::size_t rank) {
  std::ranges::sort(values);
  return values.at(values.size() * rank / 100);
}

}  // namespace lastcup
