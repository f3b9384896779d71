// Scratch booths, and a booth wired straight to its ledger.
#pragma once

#include <gmock/gmock.h>

#include "base/scratch.hpp"
#include "base/time.hpp"
#include "settings/file.hpp"

namespace lastcup {

inline void PrintTo(Money amount, std::ostream* out) { *out << amount.digits(2); }

inline Money cents(std::int64_t count) { return Money::cents(count); }

/// A wall clock reading, in a time zone at UTC.
inline Stamp at(const std::string& day, int hour = 12, int minute = 0) {
  return {std::chrono::sys_days(parse_day(day).time_since_epoch()) + std::chrono::hours(hour) +
          std::chrono::minutes(minute)};
}

struct ScratchBooth {
  explicit ScratchBooth(std::string_view toml = "") {
    if (!toml.empty()) replace_file(folder.settings(), toml);
  }

  ScratchFolder scratch;
  BoothFolder folder{scratch.path()};
};

inline constexpr const char* kCoinBooth = "[money]\npayment = \"coins\"\n";

/// Three rungs whose exact odds are known: 20/27, 10/27 and 1870/19683 for best play.
inline constexpr const char* kLadderBooth = R"(
[game]
stacks = 3
cups = [3, 5]
lifelines = 2

[prize]
name = "Trinket"
cost = 0.15

[[rung]]
stacks = [3, 4]
cups = [3, 8]
first_move = "toss"
prize = "Plush toy"
cost = 2.50

[[rung]]
stacks = [3, 5]
cups = [3, 11]
first_move = "house"
lifelines = 1
prize = "Bear"
cost = 15.00

[money]
payment = "coins"
ticket_price = 3.00
)";

/// A stack of 1 or 2 wins each rung, and one of 3 loses it. Keys of [money] may follow.
inline constexpr const char* kShortLadder = R"(
[game]
stacks = [1, 5]
cups = [1, 9]

[prize]
name = "Trinket"
cost = 0.15

[[rung]]
prize = "Plush toy"
cost = 1.00

[[rung]]
prize = "Bear"
cost = 2.00

[money]
ticket_price = 2.00
)";

/// The message of the Failure that `action` throws, or "" if it throws none.
template <class Action>
std::string failure_of(Action action) {
  try {
    action();
  } catch (const Failure& error) {
    return error.what();
  }
  return "";
}

}  // namespace lastcup
