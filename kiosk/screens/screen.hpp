#pragma once

#include <memory>
#include <utility>

#include "desk/desk.hpp"
#include "screens/screen_id.hpp"
#include "session/adviser.hpp"
#include "ui/texts.hpp"
#include "ui/ui.hpp"

namespace lastcup {

struct Context;

class Screen {
 public:
  virtual ~Screen() = default;

  virtual ScreenId id() const = 0;
  virtual void show(Ui& ui, Context& context) = 0;
  /// For a staff screen: whether it holds work that is half done. If it locks itself, it comes back
  /// with the operator's PIN.
  virtual bool holds_work() const { return false; }
  /// For a staff screen: whether it stays however long nobody touches it.
  virtual bool waits_for_ever() const { return false; }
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
  /// To look at. Whatever changes anything goes through the desk.
  const Session& session;
  Desk desk;
  const Texts* texts = nullptr;
  ScreenPointer player_screen;
  /// These cover the player's screen, the last on top.
  std::vector<ScreenPointer> staff_screens;
  /// What locked itself with work in it.
  std::vector<ScreenPointer> set_aside;
  Adviser adviser;
  bool muted = false;
  bool keys_in_use = false;
  Millis untouched{};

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
  void lock() {
    staff_screens.clear();
    desk.sign_out();
  }
};

inline void Screen::go_back(Context& context) { context.close(*this); }

}  // namespace lastcup
