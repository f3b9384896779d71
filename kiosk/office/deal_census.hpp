#pragma once

#include <map>

#include "books/entries.hpp"

namespace lastcup {

/// Counts deals, apart for each set of rules, to see whether they look uniform.
class DealCensus {
 public:
  /// An honest booth's fairness falls below this once in 10,000 audits.
  static constexpr double kAlarmLevel = 1e-4;

  void add(const Rules& rules, const Position& deal, std::optional<Side> starter);

  /// The least p-value of chi-squared tests on the number of piles, their sizes, the share that
  /// the first mover can win and the toss, times the number of tests. Nothing on too few deals.
  std::optional<double> fairness() const;

 private:
  using Histogram = std::map<int, double>;

  struct Tallies {
    Histogram piles;
    Histogram sizes;
    Histogram first_mover_wins;

    void add(GameKind kind, const Position& deal, double weight);
  };

  std::vector<std::pair<Rules, Tallies>> by_rules_;
  Histogram tosses_;
};

}  // namespace lastcup
