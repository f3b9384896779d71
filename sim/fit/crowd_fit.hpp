// All that a ledger can say of a booth's visitors.
#pragma once

#include "fit/crowd.hpp"

namespace lastcup {

/// A fit needs this many games in which the player had a real choice.
inline constexpr Count kFewestTellingGames = 50;

struct CrowdFit {
  std::vector<FittedKind> kinds;
  MergedCrowd merged;
  std::optional<Ratio> seconds_a_move;
  /// Of an attendant's sales, those of several games. A ledger shows no other repeat play.
  std::optional<double> share_of_several;
  /// For each price at which enough games followed one another.
  std::map<Money, Ratio> games_an_hour;
  /// The traffic at which the model plays as many games as were seen at the commonest price.
  /// Nothing where the screen was never idle, since any larger crowd would have looked the same.
  std::optional<double> visitors_per_hour;
};

/// Nothing if there are too few telling games. Throws Stopped.
std::optional<CrowdFit> fit_crowd(const Evidence& evidence, const Settings& settings,
                                  const Run& run);

}  // namespace lastcup
