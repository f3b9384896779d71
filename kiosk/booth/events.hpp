// Everything that can reach the booth. Time and chance arrive as values like the rest.
#pragma once

#include "books/match.hpp"
#include "settings/settings.hpp"

namespace lastcup {

// From players.

struct CoinIn {
  Money amount;
};

/// Asks for a game, and brings its luck along.
struct Start {
  Position deal;
  std::optional<Side> starter;
  std::string claim_code;

  static Start drawn(const Rules& rules, const Draw& draw);
};

/// Asks for the next rung, and brings its luck along.
struct GoOn {
  Position deal;
  std::optional<Side> starter;

  static GoOn drawn(const Rules& rules, const Draw& draw);
};

/// Takes the prize that has been won so far.
struct StopClimbing {};

struct ChooseStarter {
  Side starter = Side::Player;
};

struct Play {
  Move move;
};

struct ClearWin {};

/// Somebody is there.
struct Touched {};

/// Time that counts against a player: none passes while the booth is out of their hands.
struct Waited {
  Millis time{};
};

/// The program has started, perhaps on other settings than it last ran with.
struct Restarted {};

// From devices.

/// A ccTalk acceptor's event counter, and its buffer with the newest event first.
struct AcceptorPolled {
  static constexpr int kEvents = 5;

  struct Event {
    std::uint8_t channel = 0;  // 0 if no coin was accepted
    std::uint8_t detail = 0;

    bool operator==(const Event&) const = default;
  };

  int counter = 0;
  std::array<Event, kEvents> events;
};

struct DispenserReady {
  bool ready = false;
};

struct Vended {
  GameNumber game = 0;
};

// From the attendant.

struct Sell {
  int games = 1;
  Tender tender = Tender::Cash;
};

struct HandOut {
  GameNumber game = 0;
};

struct CheckStreak {};

struct UndoSale {};

/// A game in progress goes on.
struct Pause {
  bool paused = true;
};

struct CountTill {
  Money counted;
  std::string note;
};

// From the operator.

/// Hands out a prize, even one that the dispenser may already have dropped.
struct SettleVend {
  GameNumber game = 0;
};

struct Refund {
  std::string reason;
};

struct GiveFreeGame {
  std::string reason;
};

struct VoidGame {
  GameNumber game = 0;
  std::string reason;
};

struct CountStock {
  Count in_box = 0;
  std::size_t line = 0;  // of stock_lines
};

struct AddStock {
  Count more = 0;
  std::size_t line = 0;
};

struct CorrectClock {
  LocalTime now{};
};

/// Opens a shift, or corrects the float of the one that is open.
struct OpenShift {
  Money opening_float;
};

struct CloseShift {
  Money counted;
};

struct ChangeSettings {
  Settings settings;
};

using Event =
    std::variant<CoinIn, Start, ChooseStarter, Play, ClearWin, Touched, Waited, Sell, HandOut,
                 CheckStreak, Refund, GiveFreeGame, VoidGame, CountStock, OpenShift, CloseShift,
                 ChangeSettings, AcceptorPolled, DispenserReady, Vended, SettleVend, AddStock,
                 CorrectClock, Restarted, GoOn, StopClimbing, UndoSale, Pause, CountTill>;

inline constexpr std::size_t kClaimCodeDigits = 6;

}  // namespace lastcup
