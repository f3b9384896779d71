// A relay board: the coin slot's lockout and the dispensers. A board that reports its relays is
// held to its word. One that does not is trusted, unless another device answers in its place.
#pragma once

#include <atomic>

#include "booth/events.hpp"
#include "devices/driver.hpp"
#include "devices/lcus.hpp"

namespace lastcup {

class RelayBoard final : public Driver {
 public:
  RelayBoard(RelaySettings settings, int acceptor_address, Mailbox<Event>& events)
      : settings_(std::move(settings)), acceptor_address_(acceptor_address), events_(events) {}

  // From any thread.

  /// The lockout relay is closed only while coins are welcome.
  void accept_coins(bool yes) { accepting_ = yes; }
  /// With a game, a Vended event follows a pulse that was sent in full, and that nothing denies.
  void pulse(int relay, std::optional<GameNumber> game = {}) { pulses_.put({relay, game}); }

  void serve(Port& port) override;
  void report(DeviceStatus& status) const override;
  void give_up() override;
  void rest(Port& port) override;

 private:
  struct Pulse {
    int relay = 0;
    std::optional<GameNumber> game;
  };

  /// Finds out what is on a line that has reported no relay so far.
  void identify(Port& port);
  void send_pulse(Port& port, int relay);
  /// Puts every relay in its resting state.
  void settle(Port& port);
  std::optional<std::string> objection_to(Port& port, const RelayStates& wanted) const;

  RelaySettings settings_;
  int acceptor_address_;
  Mailbox<Event>& events_;
  std::atomic<bool> accepting_ = false;
  Mailbox<Pulse> pulses_;
  /// What the board has answered. It is kept through faults: what falls silent is not that board.
  std::optional<RelayQuestion> question_;
  bool stranger_seen_ = false;
  bool lockout_closed_ = false;
  unsigned rounds_ = 0;  // the line is identified at 0, and every so often after
};

}  // namespace lastcup
