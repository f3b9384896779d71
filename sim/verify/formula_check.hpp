// Checks the article's formula in three ways that do not lean on each other: the formula itself,
// an exact count of the deals, and games played to the last cup by the house on both sides.
#pragma once

#include "engine/blocks.hpp"
#include "odds/perfect.hpp"
#include "verify/croupier.hpp"

namespace lastcup {

inline constexpr Range kCheckedStackLimits{1, 1000};
/// The chance that a whole table raises an alarm although all is well.
inline constexpr double kFalseAlarmRate = 0.001;
/// The chance of noticing an error of the size that a row says it can detect.
inline constexpr double kDetectionRate = 0.9;
/// What the formula tends to as the stacks grow, and so the rival that is hardest to rule out.
inline constexpr double kFlatChance = 0.75;

struct FormulaCheck {
  Range stacks{1, 10};
  /// For each row. By default, what it needs to rule out kFlatChance, if that is quick enough.
  std::optional<Count> games;
  std::function<Fraction(int)> formula = formula_win_chance;
  Croupier croupier;
};

inline double distance_from_flat(double chance) { return std::abs(chance - kFlatChance); }

struct CheckedRow {
  int stacks = 0;
  Fraction formula;
  Fraction exact;
  Score played;
  Interval interval;  // wide enough for kFalseAlarmRate to hold over all rows
  double detectable_error = 0;

  bool games_agree() const { return interval.contains(to_double(formula)); }
  bool agrees() const { return formula == exact && games_agree(); }
  bool tells_from_flat() const { return games_agree() && !interval.contains(kFlatChance); }
};

/// An interrupted run returns the rows that it began.
std::vector<CheckedRow> check_formula(const FormulaCheck& check, const Run& run);

}  // namespace lastcup
