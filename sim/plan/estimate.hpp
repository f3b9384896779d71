// A day in a fraction of a microsecond, from the exact odds and a formula for the queue. It only
// prunes: no figure that anybody sees comes from here.
#pragma once

#include <boost/container/static_vector.hpp>

#include "plan/wishes.hpp"

namespace lastcup {

/// A ladder and a price, in a form that is quick to change.
struct Sketch {
  struct Step {
    std::size_t rules = 0;  // in the space
    bool has_prize = true;

    auto operator<=>(const Step&) const = default;
  };

  boost::container::static_vector<Step, kMostRungs> rungs;
  Count coins = 1;

  bool operator==(const Sketch&) const = default;
};

struct Estimate {
  double games = 0;
  double winners = 0;
  double takings = 0;
  double profit = 0;
  /// How far it is from keeping every promise; 0 if it seems to.
  double strain = 0;
};

/// The constraints that are matters of luck are held this many standard deviations off.
struct Caution {
  double stock = 2;
  double safety = 2;
};

class Estimator {
 public:
  /// All must outlive it.
  Estimator(const PlanWishes& wishes, const PlanSpace& space, const Playbook& playbook);

  Estimate estimate(const Sketch& sketch, Caution caution) const;
  /// Scales later estimates by what a simulation showed of this sketch.
  void calibrate(const Sketch& sketch, const Days& days);

  Scenario scenario_of(const Sketch& sketch) const;
  std::size_t prizes() const { return prizes_.size(); }
  /// The prices to choose from, in coins.
  std::pair<Count, Count> coins() const { return coins_; }

 private:
  struct RungOdds {
    double wins = 0;
    double moves = 0;  // of the player
  };
  /// One player on one sketch.
  struct Climber {
    std::array<double, kMostRungs + 1> reaches{};  // each prize, or a higher one
    double moves = 0;
  };
  struct Traffic {
    double games = 0;
    double game_s = 0;
    std::array<double, kMostRungs> wanted{};  // of each prize
  };

  Climber climb(const Sketch& sketch, std::size_t player) const;
  Traffic traffic_at(double price, const Sketch& sketch, bool all_experts) const;
  double danger_from_experts(double rate, const Sketch& sketch, double deviations) const;

  const PlanWishes& wishes_;
  const PlanSpace& space_;
  std::vector<Item> prizes_;
  std::vector<std::vector<RungOdds>> odds_;  // by rules and kind, with a perfect player last
  std::vector<double> offers_;               // by kind
  std::size_t casual_ = 0;                   // which kind
  std::pair<Count, Count> coins_;
  double games_factor_ = 1;
  double takings_factor_ = 1;
};

}  // namespace lastcup
