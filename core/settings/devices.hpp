// Every device is optional: one with no port is not there.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "base/names.hpp"
#include "money/money.hpp"

namespace lastcup {

struct CoinKeySettings {
  static constexpr int kFirstKey = 5;

  /// The one input device whose keys count, or empty for any.
  std::string device;
  /// What one press of 5, 6, 7 and 8 is worth. Left at 0, 5 is the smallest coin and the rest are
  /// off.
  std::array<Money, 4> values;

  bool operator==(const CoinKeySettings&) const = default;
};

struct AcceptorSettings {
  static constexpr std::size_t kChannels = 16;

  std::string port;
  int address = 2;
  /// By channel, from 1. A channel worth 0 is inhibited.
  std::vector<Money> coins;

  bool operator==(const AcceptorSettings&) const = default;
};

struct PrinterSettings {
  std::string port;
  int baud = 9600;
  int columns = 32;
  bool reports_paper = true;

  bool operator==(const PrinterSettings&) const = default;
};

/// Whether a board says how its relays stand. With Maybe, the booth finds out.
enum class BoardAnswers { Maybe, Yes, No };
constexpr auto names_of(BoardAnswers) {
  return std::to_array<std::string_view>({"maybe", "yes", "no"});
}

/// Each use names its relay, from 1, or is 0.
struct RelaySettings {
  std::string port;
  std::vector<int> prize;  // for each prize, lowest first
  int consolation = 0;
  int lockout = 0;
  int pulse_ms = 200;
  BoardAnswers answers = BoardAnswers::Maybe;

  bool drops_prizes() const { return std::ranges::count(prize, 0) < std::ssize(prize); }
  /// Every relay that has a use, in the order of their release: what moves is stopped first.
  std::vector<int> in_use() const {
    std::vector<int> relays = prize;
    relays.insert(relays.end(), {consolation, lockout});
    std::erase(relays, 0);
    return relays;
  }

  bool operator==(const RelaySettings&) const = default;
};

struct DeviceSettings {
  CoinKeySettings coin_keys;
  AcceptorSettings cctalk;
  PrinterSettings printer;
  RelaySettings relay;

  bool operator==(const DeviceSettings&) const = default;
};

}  // namespace lastcup
