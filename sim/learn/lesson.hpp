// What a booth's sales have taught about its visitors, and what to charge next.
#pragma once

#include "base/files.hpp"
#include "day/model.hpp"

namespace lastcup {

struct History {
  Path ledger;
  /// How many it holds, so that a new sale makes a new question.
  Count entries = 0;
  /// The people who came by during the latest shift, whether they played or not.
  std::optional<Count> head_count;

  bool operator==(const History&) const = default;
};

struct DemandLesson {
  /// With the crowd that was learnt, at the price with the best expected profit.
  Scenario learnt;
  std::optional<Money> price_to_try;
  // 90% ranges.
  Interval visitors_per_hour;
  Interval pays;
  /// Whether traffic and willingness to pay could be told apart, by two prices or a head count.
  bool tells_them_apart = false;
  // Of the latest stretch at one price.
  Money last_price;
  Count games_sold = 0;
  double games_guessed = 0;

  // In sentences for the organiser.
  std::string what_changed() const;
  std::string what_is_known() const;
};

inline constexpr const char* kNothingLearnt =
    "The booth has not sold games for long enough to learn from them.";

/// Nothing if the booth has not sold games for a quarter of an hour at one price.
std::optional<DemandLesson> learn_demand(const Scenario& guess, const History& history,
                                         const Playbook& playbook, const Run& run);

}  // namespace lastcup
