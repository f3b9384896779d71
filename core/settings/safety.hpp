// The prices that protect the booth from players who know the trick, on average.
#pragma once

#include "settings/settings.hpp"

namespace lastcup {

struct PriceLimits {
  /// What the dearest kind of player costs for one ticket, in main units.
  double break_even = 0;
  /// The least multiple of the coin strictly above break-even.
  Money floor;
};

PriceLimits price_limits(const Settings& settings);

/// How many there are of each prize, lowest first. Nothing, or no entry, for one without a limit.
using PrizeCounts = std::vector<std::optional<Count>>;

/// What the prizes lose if each is won with one game at the cheapest rate. Nothing if the loss has
/// no limit, since a dear prize has none or a lost game costs more than its ticket.
std::optional<Money> most_the_box_could_lose(const Settings& settings, const PrizeCounts& box);

/// Why a booth must not take money.
struct Objection {
  enum class Kind { Unwinnable, BelowTheFloor, OtherCurrency };

  Kind kind = Kind::Unwinnable;
  /// In words that suit a screen.
  std::string cause;

  /// The cause, and what to change in booth.toml.
  std::string for_the_file() const;
};

std::optional<Objection> objection_to(const Settings& settings);

}  // namespace lastcup
