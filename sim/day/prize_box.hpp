// The prizes in the course of a simulated day.
#pragma once

#include <array>

#include "day/model.hpp"

namespace lastcup {

class PrizeBox {
 public:
  /// Prizes are numbered from the lowest, and the consolation comes after them all.
  static constexpr std::size_t kConsolation = kMostRungs;

  /// What a ticket buys while some of the prizes are sold out.
  struct Terms {
    std::size_t rungs = 0;
    std::array<std::size_t, kMostRungs + 1> prize{};  // by the rungs won
  };

  /// What is the same every day.
  struct Catalogue {
    explicit Catalogue(const Scenario& scenario);

    std::size_t prizes = 0;
    std::array<Money, kConsolation + 1> costs{};
    std::array<Count, kConsolation + 1> stock{};
    std::vector<Terms> terms;  // by a bit for each prize that is sold out
  };

  explicit PrizeBox(const Catalogue& catalogue);

  const Terms& terms() const { return *terms_; }
  bool is_empty() const { return terms_->rungs == 0; }
  Count prizes_left() const;

  /// The prize must be one of the terms'.
  void give(std::size_t prize, bool indeed, double now_s) {
    left_[prize] -= indeed;
    if (left_[prize] == 0) [[unlikely]]
      sell_out(prize, now_s);
  }

  /// Of all that was given, with the consolations.
  Money cost() const;
  void add_to(Days& days) const;

 private:
  void sell_out(std::size_t prize, double now_s);
  Count given(std::size_t prize) const { return catalogue_.stock[prize] - left_[prize]; }

  const Catalogue& catalogue_;
  std::array<Count, kConsolation + 1> left_;
  std::array<Count, kMostRungs> minute_sold_out_{};
  std::size_t sold_out_ = 0;  // a bit for each prize
  const Terms* terms_;
};

}  // namespace lastcup
