// Turns raw touches into the taps and drags that somebody meant. A palm that rests on the glass
// blocks nobody.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "base/time.hpp"
#include "ui/input.hpp"

namespace lastcup {

/// Something to touch. Its id says what it would do: a button that comes to mean something else
/// gets another id, which voids a press that began on the old meaning.
struct Target {
  std::string id;
  Box box;
};

/// One finger that landed on a target, and is on its way somewhere.
struct Drag {
  std::string target;
  Vec from;
  Vec at;
  Millis lasted{};
};

struct Gesture {
  std::string touched;  // the target that a finger has just landed on, or is sliding in
  bool slid = false;
  Vec at;
  std::string tapped;
  std::optional<Drag> dropped;
  bool swiped_awning = false;
};

class Fingers {
 public:
  /// A new button ignores presses for this long: they are the second half of a double tap.
  static constexpr Millis kArmingTime{300};
  /// A longer press is a hand at rest.
  static constexpr Millis kLongestTap{2500};
  /// A finger that travels further is brushing past.
  static constexpr double kLongestTravel = 70;
  /// A longer drag has come to rest.
  static constexpr Millis kLongestDrag{8000};

  /// What is on the screen now. Later targets lie on top.
  void aim_at(std::vector<Target> targets, Millis now);
  const std::vector<Target>& targets() const { return targets_; }

  Gesture feel(const Touch& touch, Millis now, Vec canvas);
  /// Whether lifting a finger now would tap the target.
  bool pressing(const std::string& id, Millis now) const;
  /// What lifting a finger now would drop.
  std::optional<Drag> drag(Millis now) const;

 private:
  struct Contact {
    std::string target;
    Vec start;
    Vec at;
    Millis since{};
    bool could_tap = false;
    bool could_drag = false;  // true of one contact at the most
  };

  std::vector<Target> targets_;
  std::map<std::string, Millis> shown_since_;
  std::map<int, Contact> contacts_;
};

}  // namespace lastcup
