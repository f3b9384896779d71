#pragma once

#include <memory>
#include <utility>

#include "screens/screen_id.hpp"
#include "session/session.hpp"
#include "ui/texts.hpp"
#include "ui/ui.hpp"

namespace lastcup {

struct Context;

class Screen {
 public:
  virtual ~Screen() = default;

  virtual ScreenId id() const = 0;
  virtual void show(Ui& ui, Context& context) = 0;
  /// For a staff screen: how long it, and the dialogues over it, stay unlocked untouched.
  virtual std::optional<Millis> patience() const { return std::nullopt; }

  /// For a staff screen: what its Back button does. By default it closes.
  virtual void go_back(Context& context);

  /// Whether it stays in view when the booth goes out of order. A result is on disk by the time
  /// that it shows, and a winner must get to read their code.
  virtual bool outlasts_a_fault(const Books&) const { return false; }
  /// Whether Escape has nowhere to go back to, and so quits a booth that nobody has set up.
  virtual bool escape_may_quit() const { return false; }

  /// How long it has been in view. It stands still while another screen covers it.
  Millis age{};
};

using ScreenPointer = std::shared_ptr<Screen>;

/// What the screens share, and the ways from one to another.
struct Context {
  Session& session;
  const Texts* texts = nullptr;
  ScreenPointer player_screen;
  /// These cover the player's screen, the last on top.
  std::vector<ScreenPointer> staff_screens;
  bool has_pin = false;
  int wrong_pins = 0;
  Millis last_wrong_pin{};
  bool muted = false;
  bool keys_in_use = false;
  Millis untouched{};
  bool quit = false;

  const Books& books() const { return session.books(); }
  const Settings& settings() const { return session.settings(); }

  template <class... Args>
  std::string say(const std::string& key, const Args&... args) const {
    return (*texts)(key, args...);
  }

  void go(ScreenPointer screen) { player_screen = std::move(screen); }
  void open(ScreenPointer screen) { staff_screens.push_back(std::move(screen)); }
  void close(const Screen& screen) {
    std::erase_if(staff_screens, [&](const ScreenPointer& each) { return each.get() == &screen; });
  }
  void lock() { staff_screens.clear(); }
};

inline void Screen::go_back(Context& context) { context.close(*this); }

}  // namespace lastcup
