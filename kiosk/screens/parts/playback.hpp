#pragma once

#include "screens/boards/board.hpp"

namespace lastcup {

/// Acts out a round on the table, one move after another, however far ahead the books are.
class Playback {
 public:
  static constexpr Millis kDealTime{1100};
  static constexpr Millis kPlayerMoveTime{320};
  static constexpr Millis kHouseMoveTime{520};

  /// From the deal. Before each of its moves a side seems to think for the time given.
  explicit Playback(Millis player_pause = {}, Millis house_pause = Millis(200))
      : player_pause_(player_pause), house_pause_(house_pause) {}

  /// Skips to the table after `moves` moves.
  void jump_to(std::size_t moves, Millis now);

  /// Moves on to `now`. Sounds go to `cues`.
  TableView view(const Round& round, Millis now, std::vector<Cue>& cues);

  /// How long the table has shown the round as it stands. Nothing while it is catching up.
  std::optional<Millis> at_rest(const Round& round, Millis now) const;

  /// How the barker looks at what is going on.
  static Mood mood(const TableView& view);

 private:
  Millis player_pause_;
  Millis house_pause_;
  bool dealt_ = false;
  std::size_t shown_ = 0;
  Millis since_{};  // the start of the present step, or of the rest
  bool resting_ = false;
  bool sounded_ = false;
};

}  // namespace lastcup
