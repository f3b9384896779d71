// One day of the model. The queue is first come, first served, so each visitor's fate is settled
// as they arrive: they play if the screen comes free before their patience runs out. A game is one
// draw from its player's exact odds, and takes a time with the exact mean and variance.
#pragma once

#include <array>

#include "day/model.hpp"
#include "games/random_bits.hpp"

namespace lastcup {

class FairDay {
 public:
  FairDay(const Scenario& scenario, const Playbook& playbook);

  /// Adds a day to `days`.
  void play(RandomBits& random, Days& days) const;

 private:
  /// What follows from a game that ends one way. Chances are in 2^-16.
  struct Ending {
    std::array<double, 2> takes_s{};  // a quick game and a slow one
    std::uint32_t is_slow = 0;
    std::uint32_t plays_again = 0;
  };
  /// A kind of visitor. Chances are in 2^-32.
  struct Customer {
    std::uint64_t is_of_an_earlier_kind = 0;
    std::uint64_t wins = 0;
    std::array<Ending, 2> endings;  // a loss and a win
  };

  std::size_t kind_of(std::uint32_t random) const;

  const Scenario& scenario_;
  std::vector<Customer> customers_;
  double arrival_gap_s_ = 0;  // on average, among those who will pay
};

}  // namespace lastcup
