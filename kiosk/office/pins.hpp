// The staff's PINs, as Argon2 hashes in a file of their own: the ledger gets handed around, and
// the console must still open when the ledger will not.
#pragma once

#include "base/folder.hpp"
#include "base/names.hpp"
#include "base/time.hpp"

namespace lastcup {

enum class Role { Attendant, Operator };
constexpr auto names_of(Role) { return std::to_array<std::string_view>({"attendant", "operator"}); }

inline constexpr std::size_t kShortestPin = 4;
inline constexpr std::size_t kLongestPin = 12;
/// The wrong tries that cost no wait.
inline constexpr int kFreeTries = 2;

struct PinStatus {
  bool has_operator = false;
  bool has_attendant = false;
  int wrong_tries = 0;
};

PinStatus pin_status(const BoothFolder& folder);

/// Throws BadInput unless it is 4 to 12 digits, and unlike the other role's.
void set_pin(const BoothFolder& folder, Role role, const std::string& pin);

/// Whose PIN it is. Slow on purpose. A try counts as wrong on disk until it is found right, so
/// pulling the plug forgives nothing.
std::optional<Role> try_pin(const BoothFolder& folder, const std::string& pin);

/// The count of wrong tries after a right one. The attendant's PIN forgives only one, or each sale
/// would buy fresh guesses at the operator's.
inline int forgiven(int wrong_tries, Role role) {
  return role == Role::Operator ? 0 : std::max(wrong_tries - 1, 0);
}

/// How long the pad stays shut after a wrong try, and after each start.
Millis pin_delay(int wrong_tries);

}  // namespace lastcup
