// Stands in for the whole kiosk while there are no books to run it on.
#pragma once

#include <span>

#include "desk/mender.hpp"
#include "ui/ui.hpp"

namespace lastcup {

class MendingScreen {
 public:
  MendingScreen(Mender& mender, std::string cause);

  const Scene& frame(std::span<const Input> inputs, Millis now, Vec canvas);
  const std::vector<Target>& targets() const { return fingers_.targets(); }
  /// Whether it is time to try to open the booth again.
  bool is_over() const { return over_; }

 private:
  void pass(Ui ui);
  void show(Ui& ui);
  void ask_for_the_pin(Ui& ui, Box page);

  Mender& mender_;
  std::string cause_;
  std::string keys_ = "1234567890";  // shuffled, since the screen faces the players
  std::string typed_;
  bool over_ = false;
  Millis now_{};
  Fingers fingers_;
  Scene scene_;
};

}  // namespace lastcup
