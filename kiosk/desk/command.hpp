// All that a screen can ask for, and who may ask it.
#pragma once

#include "booth/events.hpp"
#include "office/pins.hpp"
#include "session/effects.hpp"

namespace lastcup {

struct StartGame {};
struct NextRung {};

/// Only the values that differ are written.
struct SaveSettings {
  Settings before;
  Settings after;
};

struct SetPin {
  Role whose = Role::Operator;
  std::string pin;
};

struct Quit {};

/// Ends the session, so that a Mender can have the folder.
struct MendBooks {};

using Request =
    std::variant<StartGame, NextRung, StopClimbing, UndoSale, Pause, CountTill, ChooseStarter, Play,
                 ClearWin, Sell, HandOut, CheckStreak, SettleVend, Refund, GiveFreeGame, VoidGame,
                 CountStock, AddStock, OpenShift, CloseShift, CorrectClock, SaveSettings, SetPin,
                 DeviceErrand, MendBooks, Quit>;

template <class Wanted, class... Any>
inline constexpr bool kIsOneOf = (std::is_same_v<Wanted, Any> || ...);

/// What is not listed is the operator's.
inline Role least_role(const Request& request) {
  return std::visit(
      []<class Wanted>(const Wanted&) {
        if (kIsOneOf<Wanted, StartGame, NextRung, StopClimbing, ChooseStarter, Play, ClearWin>)
          return Role::Player;
        return kIsOneOf<Wanted, Sell, UndoSale, Pause, CountTill, HandOut, CheckStreak>
                   ? Role::Attendant
                   : Role::Operator;
      },
      request);
}

struct Command {
  /// Rising. A command that comes a second time does nothing.
  Count id = 0;
  Role actor = Role::Player;
  /// The latest game, as the actor saw it.
  GameNumber game = 0;
  Request request;
};

}  // namespace lastcup
