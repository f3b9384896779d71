// How one booth answers any amount of demand. It is simulated once, with the model of a day, so
// that thousands of possible crowds can then be looked up.
#pragma once

#include "day/model.hpp"

namespace lastcup {

/// Demand is the games an hour that visitors would play if nobody queued or came back.
class Response {
 public:
  Response(const Scenario& scenario, const Playbook& playbook, const Run& run);

  /// While the prizes last.
  double games_an_hour(double demand) const { return at(demand, &Point::games_an_hour); }
  /// These two are for a whole day, which ends when the box is empty. Costs are in main units.
  double games(double demand) const { return at(demand, &Point::games); }
  double prize_cost(double demand) const { return at(demand, &Point::prize_cost); }

 private:
  struct Point {
    double games_an_hour = 0;
    double games = 0;
    double prize_cost = 0;
  };
  double at(double demand, double Point::*figure) const;

  std::vector<Point> points_;
};

}  // namespace lastcup
