// Checks the article's formula in three ways that do not lean on each other: the formula itself,
// an exact count of the deals, and games played to the last cup by the house on both sides.
#pragma once

#include "engine/blocks.hpp"
#include "games/game.hpp"
#include "odds/perfect.hpp"

namespace lastcup {

inline constexpr Range kCheckedStackLimits{1, 1000};
/// The chance that a whole table raises an alarm although all is well.
inline constexpr double kFalseAlarmRate = 0.001;
/// The chance of noticing an error of the size that a row says it can detect.
inline constexpr double kDetectionRate = 0.9;

struct FormulaCheck {
  Range stacks{1, 10};
  std::optional<Count> games;  // for each row; by default fewer as the stacks grow
  std::function<Fraction(int)> formula = formula_win_chance;
  std::function<Position(const Rules&, const Draw&)> deal =
      [](const Rules& rules, const Draw& draw) { return game_of(rules.kind).deal(rules, draw); };
};

struct CheckedRow {
  int stacks = 0;
  Fraction formula;
  Fraction exact;
  Tally played;
  Interval interval;  // wide enough for kFalseAlarmRate to hold over all rows
  double detectable_error = 0;

  bool agrees() const { return formula == exact && interval.contains(to_double(formula)); }
};

/// An interrupted run returns the rows that it began.
std::vector<CheckedRow> check_formula(const FormulaCheck& check, const Run& run);

}  // namespace lastcup
