// What is believed about traffic, willingness to pay and its sensitivity: a chance for each crowd
// of a grid around the booth's own guess, which Bayes' rule updates from each shift's sales.
#pragma once

#include "fit/evidence.hpp"
#include "learn/response.hpp"

namespace lastcup {

class Belief {
 public:
  /// Before any sale. The prices that it will advise go up from the safe one.
  Belief(Scenario guess, const Playbook& playbook, const Run& run);

  void learn(const Trading& trading);

  /// The price with the best expected profit.
  Money best_price() const;
  /// Another, if what one day at it would teach is worth its cost over so many days after it.
  std::optional<Money> price_to_try(double days_after) const;

  // Each holds the truth 9 times in 10.
  Interval visitors_per_hour() const;
  /// What half of the commonest kind of visitor would pay, in main units.
  Interval pays() const;

  /// The booth with one crowd in place of them all, which has the demand to expect at its price.
  Scenario settled_at(Money price) const;
  /// As the guess alone would have had it.
  double games_guessed(const Trading& trading) const;

 private:
  /// A crowd, by the logarithms of its factors on the guess.
  struct Hypothesis {
    double traffic = 0;
    double paying = 0;
    double sensitivity = 0;  // itself
    double chance = 0;
    std::vector<double> profits;  // by price
  };
  /// The normal distribution of a logarithm.
  struct Bell {
    double mean = 0;
    double variance = 0;

    double log_density(double value) const;
  };

  double share_paying(const Hypothesis& crowd, Money price) const;
  double demand(const Hypothesis& crowd, Money price) const;
  double profit(const Hypothesis& crowd, Money price) const;
  /// `day` is how far that day's traffic lies from the crowd's usual.
  Bell games_seen(const Hypothesis& crowd, Money price, double hours, Bell day) const;
  std::vector<double> expected_profits() const;
  double profit_after_a_day_at(Money price) const;
  Interval factor_range(double Hypothesis::*factor, double step) const;

  Scenario guess_;
  Response response_;
  std::vector<Money> prices_;
  std::vector<Hypothesis> crowds_;
};

}  // namespace lastcup
