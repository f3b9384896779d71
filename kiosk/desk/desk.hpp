// The mid-end: who is signed in, what they may do, and their commands. Screens ask it, and hold no
// policy of their own.
#pragma once

#include "desk/command.hpp"
#include "desk/pin_gate.hpp"
#include "devices/sale_button.hpp"
#include "session/session.hpp"

namespace lastcup {

/// A child can find whatever is on the glass, but has no keyboard.
enum class Door { Glass, Keyboard };

/// What somebody who is not signed in finds behind a door.
enum class Entrance { PinPad, Welcome, SetUpIsShut, NoPin, PinsDamaged };

class Desk {
 public:
  /// Whoever starts a booth is its organiser. Later, at the screen, it could be anybody.
  static constexpr Millis kSetUpTime = std::chrono::minutes(5);

  explicit Desk(Session& session);

  void pass_time(Millis elapsed);
  void note_touch() { untouched_ = {}; }

  Role role() const { return role_; }
  bool has_pin() const { return pins_.has_operator; }
  bool has_attendants() const { return pins_.has_attendant; }
  /// Whether the first PIN may be chosen on the screen.
  bool is_unclaimed() const;
  /// Reads the PINs again, since `set-pin` may have run meanwhile.
  Entrance entrance(Door door);
  bool set_up_is_open() const { return !has_pin() && running_ < kSetUpTime; }

  const PinGate& gate() const { return gate_; }
  void offer_pin(std::string pin) { gate_.offer(std::move(pin)); }
  void withdraw_pin() { gate_.withdraw(); }
  /// What came of the PIN that was offered, once. A right one has signed its owner in.
  std::optional<PinFinding> take_finding() { return std::exchange(finding_, {}); }
  /// Whether the staff's screens have been left alone for too long to stay open.
  bool has_lapsed() const;
  void sign_out();

  /// The win whose player must still be standing here: that of the last game to finish. Any older
  /// one needs its code, or a winner could ask twice and get somebody else's prize.
  std::optional<Match> latest_win() const;
  /// The win that is owed on a code, which the attendant may then hand out.
  std::optional<Match> present_code(const std::string& code);
  /// The latest wins that are still owed, for a winner who has lost their code. The attendant may
  /// then hand those out.
  std::vector<Match> recent_wins();
  /// The screen faces the player, who must not learn from an attendant how their live game stands.
  bool may_see_analysis(const Match& match) const {
    return !match.in_play() || role_ == Role::Operator;
  }

  /// Whether a key is the attendant's button, or is about to be paired as that.
  bool claims(const PhysicalKey& key) const;
  /// The button needs no PIN. It sells one game, or on trust pauses the booth and opens it again.
  Verdict feel(const SwitchEdge& edge);
  /// Called in each frame for as long as the operator waits for it: the next key that is pressed.
  std::optional<PhysicalKey> listen_for_a_button();

  /// A command from whoever is at the screen now.
  Command command(Request request) {
    return {++issued_, role_, session_.books().last_game(), std::move(request)};
  }
  Verdict run(const Command& command);
  Verdict submit(Request request) { return run(command(std::move(request))); }

  bool is_quitting() const { return quitting_; }
  bool wants_mending() const { return mending_; }

 private:
  Verdict objection_to(const Command& command) const;
  bool is_listening() const;
  Verdict change_pin(const SetPin& change);

  Session& session_;
  PinStatus pins_;
  PinGate gate_;
  std::optional<PinFinding> finding_;
  Role role_ = Role::Player;
  std::vector<GameNumber> presented_;
  SaleButton button_;
  std::optional<Millis> listened_at_;
  std::optional<PhysicalKey> heard_;
  Millis running_{};
  Millis untouched_{};
  Count issued_ = 0;
  Count done_ = 0;
  bool quitting_ = false;
  bool mending_ = false;
};

}  // namespace lastcup
