// One function for each command of lastcup-sim. Each lives in the file of its name.
#pragma once

#include "base/folder.hpp"
#include "plan/planner.hpp"
#include "pricing/search.hpp"
#include "report/answer.hpp"
#include "verify/formula_check.hpp"

namespace lastcup {

Answer verify_command(const FormulaCheck& check, const Run& run);

inline constexpr Count kDefaultGames = 10'000'000;
Answer odds_command(const Ladder& ladder, const Player& player, Count games, const Run& run);

Answer profit_command(const Scenario& scenario, std::optional<Count> days, const Run& run);

struct PriceQuestion {
  PriceWishes wishes;
  /// The share of casual visitors that the operator would like to see win.
  double casual_wins = 0.1;
  /// Where to save the recommended price.
  std::optional<BoothFolder> apply_to;
};
Answer price_command(const Scenario& scenario, const PriceQuestion& question, const Run& run);

/// `apply_to` is where to save the recommended plan.
Answer plan_command(const PlanWishes& wishes, const std::optional<BoothFolder>& apply_to,
                    const Run& run);

Answer fit_command(const BoothFolder& folder, const Settings& settings, bool apply, const Run& run);

struct PebbleQuestion {
  Range pebbles;
  bool solve = true;
  bool moves = false;
  bool list = false;
  /// Only the paper's constructions, which need no count and so reach far larger n.
  bool constructions = false;
  std::optional<Count> memory_gb;
};
Answer pebbles_command(const PebbleQuestion& question, const Run& run);

}  // namespace lastcup
