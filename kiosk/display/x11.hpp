// What SFML leaves out on X11: a check that it can start at all, monitors that come and go, every
// finger but the first, keys that are never dropped and that name their device, and a hold on the
// screen.
#pragma once

#include <memory>

#include "display/monitors.hpp"
#include "ui/input.hpp"

namespace lastcup {

/// Throws Failure where SFML would abort or crash.
void require_display();

// What is plugged in now.
Desktop present_desktop();
std::vector<Panel> present_panels();
InputDevices present_keyboards();

/// A second connection to the X server, which listens to SFML's window.
class X11Link {
 public:
  /// Given `monitor`, it keeps the window filling the one of that name, or else the likeliest.
  X11Link(unsigned long window, const std::optional<std::string>& monitor);
  ~X11Link();

  struct News {
    std::vector<Input> inputs;  // touches are in pixels
    bool exposed = false;       // the picture was lost, and must be drawn again
    bool moved = false;         // the window went to fill a monitor
    bool wants_pointer = false;
    bool has_monitor = true;  // false while a fullscreen booth has none that is on
  };
  News poll(const SwitchTest& is_switch);

  /// Keeps the window on top and takes every key, or lets go. A suspend or another program can
  /// undo that, so call it every second.
  void hold(bool tightly);

 private:
  class Connection;
  std::unique_ptr<Connection> connection_;
};

}  // namespace lastcup
