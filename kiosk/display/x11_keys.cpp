#include "display/x11_keys.hpp"

#include <X11/XKBlib.h>
#include <X11/Xatom.h>
#include <X11/Xutil.h>

#include <algorithm>
#include <utility>

namespace lastcup {
namespace {

/// Long enough that the end of a spike cannot still be on its way through the server.
constexpr Millis kSurelyHeld{40};

}  // namespace

X11Keys::X11Keys(Display* display, Window window, std::vector<Input>& inputs)
    : display_(display),
      window_(window),
      inputs_(inputs),
      input_method_(display, window),
      clock_property_(XInternAtom(display, "_LASTCUP_CLOCK", False)) {
  // A held key then repeats without releases, so a repeat is never taken for a second press.
  XkbSetDetectableAutoRepeat(display, True, nullptr);
}

void X11Keys::take_raw(const XIRawEvent& event, const std::string& device,
                       const SwitchTest& is_switch) {
  const PhysicalKey key{device, event.detail};
  announced_.reset();
  if (event.evtype == XI_RawKeyRelease) return release(key, event.time);
  if (!held_.try_emplace(key).second) return;
  announced_ = key;
  // No core event follows while another device holds the same key.
  claim(key, down_here_.contains(key.code), event.time, is_switch);
}

void X11Keys::take_press(XEvent& event, const SwitchTest& is_switch) {
  const int code = static_cast<int>(event.xkey.keycode);
  const bool announced = announced_ && announced_->code == code;
  if (announced || !input_method_.sent(event.xkey)) {
    const auto has_code = [&](const auto& each) { return each.first.code == code; };
    if (!announced && std::ranges::any_of(held_, has_code)) return;  // a repeat
    const PhysicalKey key = announced ? *std::exchange(announced_, {}) : PhysicalKey{"", code};
    down_here_.insert(code);
    if (held_[key].is_switch || claim(key, true, event.xkey.time, is_switch)) return;
  }
  for (const Keystroke& keystroke : input_method_.type(event)) inputs_.emplace_back(keystroke);
}

void X11Keys::take_release(XEvent& event) {
  const int code = static_cast<int>(event.xkey.keycode);
  down_here_.erase(code);
  release({"", code}, event.xkey.time);
  XFilterEvent(&event, None);
}

void X11Keys::lose_focus() {
  down_here_.clear();
  // Where there are no raw events, the releases will go elsewhere.
  release_devices([](const std::string& device) { return device.empty(); },
                  static_cast<Time>(clock_.value_or(Millis()).count()));
}

void X11Keys::keep_only(const DevicesById& devices, Time time) {
  release_devices(
      [&](const std::string& name) {
        return std::ranges::none_of(devices,
                                    [&](const auto& each) { return each.second.name == name; });
      },
      time);
}

void X11Keys::ask_the_time() {
  if (std::ranges::any_of(held_, [](const auto& each) { return !!each.second.in_doubt_since; }))
    XChangeProperty(display_, window_, clock_property_, XA_STRING, 8, PropModeAppend, nullptr, 0);
}

void X11Keys::take_time(const XPropertyEvent& answer) {
  if (answer.atom != clock_property_) return;
  const Millis now = unwrapped(answer.time);
  for (auto& [key, held] : held_)
    if (held.in_doubt_since && now - *held.in_doubt_since >= kSurelyHeld) {
      held.in_doubt_since.reset();
      inputs_.emplace_back(SwitchEdge{key, true, now});
    }
}

bool X11Keys::claim(const PhysicalKey& key, bool for_this_window, Time time,
                    const SwitchTest& is_switch) {
  const bool shifted = std::ranges::any_of(held_, [&](const auto& each) {
    const KeySym symbol = XkbKeycodeToKeysym(display_, static_cast<KeyCode>(each.first.code), 0, 0);
    return each.first.device == key.device && !each.second.is_switch && IsModifierKey(symbol);
  });
  if (!is_switch || !is_switch({key, shifted, for_this_window})) return false;
  const Millis now = unwrapped(time);
  held_[key] = {true, now};
  inputs_.emplace_back(SwitchEdge{key, true, now});
  return true;
}

void X11Keys::release(const PhysicalKey& key, Time time) {
  if (const auto held = held_.extract(key); held && held.mapped().is_switch)
    inputs_.emplace_back(SwitchEdge{key, false, unwrapped(time)});
}

void X11Keys::release_devices(const std::function<bool(const std::string&)>& is_gone, Time time) {
  for (const auto& [key, held] : std::map(held_))
    if (is_gone(key.device)) release(key, time);
}

/// The server counts milliseconds in 32 bits, which run out after 49 days.
Millis X11Keys::unwrapped(Time time) {
  const Millis last = clock_.value_or(Millis(time));
  const std::uint32_t ahead =
      static_cast<std::uint32_t>(time) - static_cast<std::uint32_t>(last.count());
  // Events from two devices can be a little out of order.
  const bool behind = ahead > 0xFFFF'0000U;
  clock_ = last + (behind ? Millis(static_cast<std::int32_t>(ahead)) : Millis(ahead));
  return *clock_;
}

}  // namespace lastcup
