#pragma once

#include <utility>

#include "ui/input.hpp"

namespace lastcup {

/// Coins that drop while there are no books to credit them in. They wait for the booth to open.
class HeldCoins {
 public:
  void take(const std::vector<Input>& inputs, const Settings& settings, Millis now) {
    for (const Input& input : inputs)
      if (const auto* edge = std::get_if<SwitchEdge>(&input))
        if (const std::optional<Money> coin = keys_.feel(*edge, settings, now))
          coins_.push_back(*coin);
  }

  std::vector<Money> release() { return std::exchange(coins_, {}); }

 private:
  CoinKeys keys_;
  std::vector<Money> coins_;
};

}  // namespace lastcup
