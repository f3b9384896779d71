#include "devices/relay.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "devices/cctalk.hpp"
#include "devices/printer.hpp"

namespace lastcup {
namespace {

constexpr Millis kWaitForAnyBoard{150};
constexpr Millis kWaitForKnownBoard{600};
/// Eight lines of report take 85 ms, and a board that is talking may miss the order to open.
constexpr Millis kShortestWatchedPulse{150};
constexpr std::size_t kLongestReport = 256;
constexpr unsigned kRoundsBetweenIdentifying = 30;
constexpr int kSettlingTries = 3;
constexpr int kTriesForAStranger = 5;

constexpr const char* kSilentBoard =
    "It does not answer. Check that its cable and another device's were not swapped.";

void switch_relay(Port& port, int relay, bool closed) {
  port.write(relay_command(relay, closed ? RelayOrder::Close : RelayOrder::Open));
  std::this_thread::sleep_for(kRelayCommandGap);
}

/// A report has no mark at its end but silence.
RelayStates hear_states(Port& port, RelayQuestion question, Millis patience) {
  Bytes answer;
  for (Bytes more = port.read(patience); !more.empty() && answer.size() < kLongestReport;
       more = port.read(kRelayCommandGap))
    std::ranges::copy(more, std::back_inserter(answer));
  return read_relay_states(question, answer);
}

RelayStates ask_states(Port& port, RelayQuestion question, int relay, Millis patience) {
  port.discard_input();
  port.write(relay_question(question, relay));
  return hear_states(port, question, patience);
}

/// Twice alike, so that a crackle on the line is not taken for a board that reports.
bool board_answers(Port& port, RelayQuestion question, int relay) {
  const RelayStates states = ask_states(port, question, relay, kWaitForAnyBoard);
  return !states.empty() && states == ask_states(port, question, relay, kWaitForKnownBoard);
}

}  // namespace

void RelayBoard::serve(Port& port) {
  if (rounds_++ % kRoundsBetweenIdentifying == 0) identify(port);
  for (const auto& [relay, game] : pulses_.take_all()) {
    send_pulse(port, relay);
    if (game) events_.put(Vended{*game});
  }
  settle(port);
}

void RelayBoard::identify(Port& port) {
  if (question_ || settings_.answers == BoardAnswers::No) return;
  // A board that does not know the second question might take it for an order to close. Unless it
  // is said to answer, it is asked only about a relay that is closed already.
  const bool must_answer = settings_.answers == BoardAnswers::Yes;
  const int relay = lockout_closed_ ? settings_.lockout : settings_.in_use().back();
  if (board_answers(port, RelayQuestion::All, relay))
    question_ = RelayQuestion::All;
  else if ((lockout_closed_ || must_answer) && board_answers(port, RelayQuestion::Each, relay))
    question_ = RelayQuestion::Each;
  if (question_) return;

  // One lost reply must not turn a device that was seen here into a silent board.
  for (int tries = stranger_seen_ ? kTriesForAStranger : 1; tries > 0; --tries) {
    const bool acceptor = acceptor_answers(port, acceptor_address_);
    stranger_seen_ = acceptor || printer_answers(port);
    if (stranger_seen_)
      throw Failure("The {} is on its port, {}. Swap their cables, or their ports in booth.toml.",
                    acceptor ? "coin acceptor" : "printer", settings_.port);
  }
  if (must_answer) throw Failure("{}", kSilentBoard);
}

void RelayBoard::send_pulse(Port& port, int relay) {
  const Millis length(settings_.pulse_ms);
  const bool watched = question_ && length >= kShortestWatchedPulse;
  const auto end = std::chrono::steady_clock::now() + length;
  switch_relay(port, relay, true);
  // The answer is read afterwards. Waiting for it would stretch the pulse, and drop a second prize.
  port.discard_input();
  if (watched) port.write(relay_question(*question_, relay));
  std::this_thread::sleep_until(end);
  switch_relay(port, relay, false);

  if (!question_ || (watched && hear_states(port, *question_, kWaitForKnownBoard)[relay])) return;
  // Of a shorter pulse, one can only know that it went to the board.
  settle(port);
  if (watched)
    throw Failure("Relay {} did not confirm its pulse. See whether a prize has dropped.", relay);
}

void RelayBoard::settle(Port& port) {
  // Repeating the resting state mends a lost command, and shows at once when a board is unplugged.
  for (int tries = 1;; ++tries) {
    const bool was_closed = std::exchange(lockout_closed_, accepting_ && settings_.lockout > 0);
    if (lockout_closed_ && !was_closed) rounds_ = 0;  // now both questions can be tried
    RelayStates wanted;
    for (const int relay : settings_.in_use()) {
      wanted[relay] = relay == settings_.lockout && lockout_closed_;
      switch_relay(port, relay, wanted[relay]);
    }
    port.discard_input();
    const std::optional<std::string> objection = objection_to(port, wanted);
    if (!objection) return;
    if (tries == kSettlingTries) throw Failure("{}", *objection);
  }
}

std::optional<std::string> RelayBoard::objection_to(Port& port, const RelayStates& wanted) const {
  if (!question_) return std::nullopt;
  RelayStates states;
  for (const auto& [relay, closed] : wanted) {
    if (!states.contains(relay))
      states.merge(ask_states(port, *question_, relay, kWaitForKnownBoard));
    if (states.empty()) return kSilentBoard;
    if (!states.contains(relay))
      return fmt::format("It has no relay {}. Correct the number in booth.toml.", relay);
    if (states[relay] != closed)
      return fmt::format("Relay {} does not {}. Unplug the board, and plug it in again.", relay,
                         closed ? "close" : "open");
  }
  return std::nullopt;
}

void RelayBoard::report(DeviceStatus& status) const {
  if (status.fault) return;
  status.remark = question_
                      ? "This board reports its relays, so each vend is checked."
                      : "This board has not reported its relays, so vends are taken on trust.";
}

void RelayBoard::give_up() {
  pulses_.take_all();
  lockout_closed_ = false;
  rounds_ = 0;
}

void RelayBoard::rest(Port& port) {
  accepting_ = false;
  serve(port);
}

}  // namespace lastcup
