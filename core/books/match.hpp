#pragma once

#include "books/entries.hpp"
#include "books/round.hpp"

namespace lastcup {

/// One game as the books know it: a climb, with a round for each rung played, and what came of it.
struct Match {
  Dealt dealt;
  LocalTime dealt_at{};
  std::vector<Round> rounds;
  std::optional<Outcome> outcome;
  bool cleared = false;
  bool vend_begun = false;
  bool claimed = false;
  bool voided = false;

  const Round& round() const { return rounds.back(); }
  bool in_play() const { return !outcome && !voided; }
  /// A rung has been won, and the player has yet to go on or stop.
  bool between_rungs() const { return in_play() && round().is_won(); }
  std::size_t rungs_won() const { return rounds.size() - (round().is_won() ? 0 : 1); }

  /// What the player has won so far, and cannot lose.
  std::optional<Item> prize() const {
    const std::optional<std::size_t> rung = paying_rung(dealt.ladder, rungs_won());
    return rung ? dealt.ladder[*rung].prize : std::nullopt;
  }
  /// Where that prize is counted. There must be one.
  Shelf shelf() const { return dealt.shelves.at(*paying_rung(dealt.ladder, rungs_won())); }
  bool prize_owed() const { return outcome == Outcome::Won && prize() && !claimed && !voided; }
};

}  // namespace lastcup
