// One day of the model. The queue is first come, first served, so each visitor's fate is settled
// as they arrive: they play if the screen comes free before their patience runs out. A climb is one
// draw from its player's exact odds, and takes a time with the exact mean and variance.
#pragma once

#include <array>

#include "day/prize_box.hpp"
#include "games/random_bits.hpp"

namespace lastcup {

class FairDay {
 public:
  FairDay(const Scenario& scenario, const Playbook& playbook);

  /// Adds a day to `days`.
  void play(RandomBits& random, Days& days) const;

 private:
  /// How long a climb that ends one way holds the screen.
  struct Ending {
    std::array<double, 2> takes_s{};  // a quick one and a slow one
    std::uint32_t is_slow = 0;        // in 2^-16
  };
  struct Sale {
    int games = 1;
    Money price;
  };
  /// The places in `sales_`.
  static constexpr std::size_t kWristband = 0;
  static constexpr std::size_t kSingle = 1;
  static constexpr std::size_t kFirstBundle = 2;

  /// A kind of visitor, with or without a wristband.
  struct Customer {
    std::size_t kind = 0;
    std::size_t usual_sale = kSingle;
    std::uint64_t is_an_earlier_one = 0;           // in 2^-32
    std::array<std::uint64_t, kMostRungs> wins{};  // a rung and all below it, in 2^-32
    std::array<std::uint32_t, 2> plays_again{};    // without a prize and with one, in 2^-16
    /// By the rungs won, and then by whether those were all that there were.
    std::array<std::array<Ending, 2>, kMostRungs + 1> endings{};
  };

  Customer customer_for(std::size_t kind, const Playbook& playbook) const;
  std::size_t newcomer(std::uint32_t random) const;
  std::size_t sale_to(const Customer& customer, const PrizeBox& box, RandomBits& random) const;

  const Settings& settings_;
  PrizeBox::Catalogue catalogue_;
  std::vector<Sale> sales_;
  std::uint64_t takes_a_bundle_ = 0;  // in 2^-32
  std::vector<Customer> customers_;
  double arrival_gap_s_ = 0;  // on average, among those who will play
};

}  // namespace lastcup
