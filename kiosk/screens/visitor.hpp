#pragma once

#include "screens/boards/board.hpp"
#include "screens/kiosk.hpp"

namespace lastcup {

/// A leisurely visitor taps out each move, and leaves the result to clear by itself. A brisk one
/// drags, and presses Done.
enum class Manner { Leisurely, Brisk };

/// A queue of simulated visitors, who use a kiosk through coins, keys and touches alone. They
/// climb as far as they can.
class Visitors {
 public:
  /// `thinking` is the time that one takes over each move.
  Visitors(Crowd crowd, Draw draw, Millis thinking = Millis(2000),
           Manner manner = Manner::Leisurely)
      : crowd_(std::move(crowd)), draw_(std::move(draw)), thinking_(thinking), manner_(manner) {}

  /// What they do in this frame. With `queueing` false, nobody starts another game.
  std::vector<Input> act(Kiosk& kiosk, Millis now, bool queueing = true);

 private:
  std::vector<Input> step_up(Kiosk& kiosk);
  std::vector<Input> play(Kiosk& kiosk, Millis now);
  std::vector<Input> drag(const Sweep& sweep, Millis now);

  Crowd crowd_;
  SimulatedSwitch slot_{top_row_key(CoinKeySettings::kFirstKey)};
  Draw draw_;
  Millis thinking_;
  Manner manner_;
  Player player_;
  std::optional<Move> intent_;
  std::optional<Millis> turn_began_;
  std::optional<Millis> grabbed_at_;
};

/// The target to tap next in order to make a move. The last is the button that confirms it.
std::string step_towards(const Kiosk& kiosk, Move move);

/// The drag that makes a move in the game on the screen.
Sweep sweep_for(const Kiosk& kiosk, const Round& round, Move move);

/// A touch and release in the middle of a target, or nothing if it is not on the screen.
std::vector<Input> tap_on(const Kiosk& kiosk, std::string_view id);

}  // namespace lastcup
