// Who is waiting for the screen, and who is about to come back to it.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <vector>

namespace lastcup {

/// When each of those who wait will leave the queue, to play or to give up.
class ScreenQueue {
 public:
  explicit ScreenQueue(int places) : leaving_s_(static_cast<std::size_t>(places) + 1) {}

  /// `now_s` if there is a place, or else when there will be one.
  double has_room_at(double now_s, double screen_free_s) {
    const std::size_t places = leaving_s_.size() - 1;
    if (waiting_ < places) return now_s;
    waiting_ = 0;
    double first_s = std::max(screen_free_s, now_s);
    for (std::size_t i = 0; i < places; ++i) {
      first_s = std::min(first_s, leaving_s_[i]);
      join(now_s, leaving_s_[i]);
    }
    return std::max(first_s, now_s);
  }

  /// With no branch, since nobody can predict who has to wait.
  void join(double now_s, double leaves_s) {
    leaving_s_[waiting_] = leaves_s;
    waiting_ += leaves_s > now_s;
  }

 private:
  std::vector<double> leaving_s_;
  std::size_t waiting_ = 0;  // with those who have left since the queue was last full
};

/// The players who will want another game, in the order in which their games end.
class Returning {
 public:
  struct Player {
    double at_s = HUGE_VAL;
    std::size_t customer = 0;
  };

  /// One for each place in the queue, one at the screen, and one who is not there yet.
  explicit Returning(int places) : ring_(std::bit_ceil(static_cast<std::size_t>(places) + 3)) {}

  const Player& next() { return at(first_); }
  void pop(bool indeed) { first_ += indeed; }
  void push(Player player, bool indeed) {
    at(end_) = player;
    end_ += indeed;
    at(end_).at_s = HUGE_VAL;
  }

 private:
  Player& at(std::size_t index) { return ring_[index & (ring_.size() - 1)]; }

  std::vector<Player> ring_;
  std::size_t first_ = 0;
  std::size_t end_ = 0;
};

}  // namespace lastcup
