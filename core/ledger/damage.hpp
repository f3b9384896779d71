#pragma once

#include "base/errors.hpp"
#include "base/files.hpp"

namespace lastcup {

/// A ledger is missing or does not hold what was written to it. Trying again cannot help; mending
/// can.
class Damage : public Failure {
 public:
  Damage(const Path& file, std::string_view state, std::string_view remedy = kRemedy)
      : Failure("The ledger {} {}. {}", file.string(), state, remedy),
        cause_(fmt::format("The ledger {}.", state)) {}

  /// Without the path and the remedy.
  std::string cause() const { return cause_.what(); }

 private:
  static constexpr std::string_view kRemedy =
      "It has been left as it is. `lastcup-kiosk restore` mends it from what can still be read "
      "and from the backups.";

  std::runtime_error cause_;  // a string whose copying cannot throw
};

class DiskFull : public Failure {
 public:
  DiskFull() : Failure("The disk is full.") {}
};

}  // namespace lastcup
