#include "desk/desk.hpp"

#include "base/errors.hpp"
#include "base/overloaded.hpp"

namespace lastcup {
namespace {

constexpr Millis kAttendantPatience{15'000};
constexpr Millis kOperatorPatience{30'000};
constexpr Millis kListeningTime{1000};  // the longest frame
constexpr Count kRecentWins = 6;

}  // namespace

Desk::Desk(Session& session)
    : session_(session),
      pins_(pin_status(session.folder())),
      gate_(session.folder(), pins_.last_was_wrong) {}

void Desk::pass_time(Millis elapsed) {
  running_ += elapsed;
  untouched_ += elapsed;
  if (const std::optional<PinFinding> finding = gate_.poll(elapsed)) {
    finding_ = finding;
    role_ = finding->role;
    untouched_ = {};
  }
}

bool Desk::is_unclaimed() const {
  return !has_pin() && !(session_.settings().is_paid() && session_.books().currency);
}

Entrance Desk::entrance(Door door) {
  pins_ = pin_status(session_.folder());
  if (pins_.is_damaged) return Entrance::PinsDamaged;
  if (has_pin()) return Entrance::PinPad;
  if (session_.settings().is_paid()) return Entrance::NoPin;
  return door == Door::Keyboard || set_up_is_open() ? Entrance::Welcome : Entrance::SetUpIsShut;
}

bool Desk::has_lapsed() const {
  return untouched_ > (role_ == Role::Attendant ? kAttendantPatience : kOperatorPatience);
}

void Desk::sign_out() {
  role_ = Role::Player;
  presented_.clear();
  finding_.reset();
  gate_.withdraw();
}

std::optional<Match> Desk::latest_win() const {
  const Books& books = session_.books();
  std::optional<Match> match = session_.ledger().match(books.last_game() - books.in_play());
  return match && match->prize_owed() ? match : std::nullopt;
}

std::optional<Match> Desk::present_code(const std::string& code) {
  const LedgerReader ledger = session_.ledger();
  const std::vector<GameNumber> games = ledger.owed(code);
  if (games.empty()) return std::nullopt;
  presented_ = {games.back()};
  return ledger.match(games.back());
}

std::vector<Match> Desk::recent_wins() {
  const LedgerReader ledger = session_.ledger();
  std::vector<Match> wins;
  for (const GameNumber game : presented_ = ledger.owed({}, kRecentWins))
    wins.push_back(ledger.match(game).value());
  return wins;
}

bool Desk::claims(const PhysicalKey& key) const {
  const Settings& settings = session_.settings();
  return is_listening() || (settings.money.has_attendant() && !key.device.empty() &&
                            key == PhysicalKey{settings.button.device, settings.button.key});
}

Verdict Desk::feel(const SwitchEdge& edge) {
  if (!claims(edge.key) || !button_.is_pressed_by(edge)) return {};
  if (is_listening()) {
    heard_ = edge.key;
    return {};
  }
  if (session_.settings().money.payment == Payment::Trust)
    return session_.send(Pause{!session_.books().paused});
  if (session_.fault()) return Refusal(Reason::OutOfOrder, *session_.fault());
  return session_.send(Sell{});
}

std::optional<PhysicalKey> Desk::listen_for_a_button() {
  listened_at_ = running_;
  return std::exchange(heard_, {});
}

bool Desk::is_listening() const {
  return role_ == Role::Operator && listened_at_ && running_ - *listened_at_ <= kListeningTime;
}

Verdict Desk::objection_to(const Command& command) const {
  if (command.id <= done_) return Reason::Repeated;
  const Request& request = command.request;
  const auto* new_pin = std::get_if<SetPin>(&request);
  if (new_pin && new_pin->whose == Role::Operator && is_unclaimed()) return {};
  if (std::holds_alternative<Quit>(request) && !has_pin() && !session_.settings().is_paid())
    return {};
  if (command.actor > role_ || command.actor < least_role(request)) return Reason::NotAllowed;

  // The disk may be behind, and a player acts on what the screen shows.
  if (least_role(request) == Role::Player && !session_.is_on_show(command.game))
    return Reason::OutOfDate;
  if (const auto* handover = std::get_if<HandOut>(&request);
      handover && command.actor == Role::Attendant &&
      std::ranges::count(presented_, handover->game) == 0 &&
      handover->game != command.game - session_.books().in_play())
    return Reason::NeedsClaimCode;
  return {};
}

Verdict Desk::run(const Command& command) {
  if (Verdict objection = objection_to(command)) return objection;
  done_ = command.id;
  return std::visit(
      Overloaded{[&](const StartGame&) { return session_.start_game(); },
                 [&](const NextRung&) { return session_.go_on(); },
                 [&](const SaveSettings& save) {
                   return session_.change_settings(save.before, save.after);
                 },
                 [&](const SetPin& change) { return change_pin(change); },
                 [&](const DeviceErrand& errand) { return session_.run_errand(errand); },
                 [&](const MendBooks&) {
                   quitting_ = mending_ = session_.upkeep().damage.has_value();
                   return Verdict();
                 },
                 [&](const Quit&) {
                   quitting_ = true;
                   return Verdict();
                 },
                 [&](const auto& event) { return session_.send(event); }},
      command.request);
}

Verdict Desk::change_pin(const SetPin& change) try {
  if (change.whose == Role::Operator && is_short(change.pin))
    throw BadInput("The operator's PIN needs at least {} digits.", kShortestOperatorPin);
  set_pin(session_.folder(), change.whose, change.pin);
  pins_ = pin_status(session_.folder());
  role_ = Role::Operator;
  return {};
} catch (const Failure& error) {
  return Refusal(Reason::BadPin, error.what());
}

}  // namespace lastcup
