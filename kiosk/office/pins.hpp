// The staff's PINs, as Argon2 hashes in a file of their own: the ledger gets handed around, and
// the console must still open when the ledger will not.
#pragma once

#include <string>

#include "base/folder.hpp"
#include "base/names.hpp"
#include "base/time.hpp"

namespace lastcup {

/// Each may do all that those before it may.
enum class Role { Player, Attendant, Operator };
constexpr auto names_of(Role) {
  return std::to_array<std::string_view>({"player", "attendant", "operator"});
}

inline constexpr std::size_t kShortestPin = 4;
inline constexpr std::size_t kShortestOperatorPin = 6;
inline constexpr std::size_t kLongestPin = 12;
/// After so many wrong guesses at a short PIN, an operator's that is short opens only the counter.
/// That keeps the chance of guessing into the console below 1 in 100.
inline constexpr int kMostShortGuesses = 95;

inline bool is_short(const std::string& pin) { return pin.size() < kShortestOperatorPin; }

struct PinStatus {
  /// Also where the file is damaged, so that nobody can claim the booth.
  bool has_operator = false;
  bool has_attendant = false;
  bool last_was_wrong = false;
  /// The file cannot be read, and nor can its spare copy.
  bool is_damaged = false;
};

PinStatus pin_status(const BoothFolder& folder);

/// Throws BadInput unless it is 4 to 12 digits, and unlike the other role's. It replaces a file
/// that is damaged.
void set_pin(const BoothFolder& folder, Role role, const std::string& pin);

struct PinFinding {
  /// A player, if it was wrong.
  Role role = Role::Player;
  /// It is the operator's, and too easy to guess.
  bool is_short = false;
};

/// Slow on purpose. A try counts as wrong on disk until it is found right, so pulling the plug
/// forgives nothing.
PinFinding try_pin(const BoothFolder& folder, const std::string& pin);

}  // namespace lastcup
