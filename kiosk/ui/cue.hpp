#pragma once

#include "base/names.hpp"

namespace lastcup {

/// A sound of assets/sounds.toml.
enum class Cue {
  Tap,
  Select,
  Coin,
  Deal,
  Take,
  HouseTake,
  Lifeline,
  Hurry,
  Rung,
  Win,
  Champion,
  Lose,
  Refuse,
  Call
};
constexpr auto names_of(Cue) {
  return std::to_array<std::string_view>({"tap", "select", "coin", "deal", "take", "house_take",
                                          "lifeline", "hurry", "rung", "win", "champion", "lose",
                                          "refuse", "call"});
}

}  // namespace lastcup
