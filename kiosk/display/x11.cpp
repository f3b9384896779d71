#include "display/x11.hpp"

#include <X11/XKBlib.h>
#include <X11/Xlib.h>
#include <X11/extensions/XInput2.h>
#include <X11/extensions/Xrandr.h>
#include <X11/extensions/scrnsaver.h>

#include <array>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "base/errors.hpp"
#include "display/x11_keys.hpp"

namespace lastcup {
namespace {

using DisplayPointer = std::unique_ptr<Display, decltype(&XCloseDisplay)>;

DisplayPointer open_display() {
  DisplayPointer display(XOpenDisplay(nullptr), XCloseDisplay);
  if (!display)
    throw Failure("There is no display to open, so start the kiosk from a graphical session.");
  return display;
}

/// It stays open: an X server resets when its last client leaves.
Display* shared_display() {
  static const DisplayPointer display = open_display();
  return display.get();
}

/// The opcode of XInput, if it is version 2.2 or later, the first with touch.
std::optional<int> xinput_opcode(Display* display) {
  int opcode = 0;
  int ignored = 0;
  int major = 2;
  int minor = 2;
  if (XQueryExtension(display, "XInputExtension", &opcode, &ignored, &ignored) &&
      XIQueryVersion(display, &major, &minor) == Success && minor >= 2)
    return opcode;
  return std::nullopt;
}

std::map<int, InputDevice> devices_by_id(Display* display) {
  int count = 0;
  const std::unique_ptr<XIDeviceInfo, decltype(&XIFreeDeviceInfo)> list(
      XIQueryDevice(display, XIAllDevices, &count), XIFreeDeviceInfo);
  std::map<int, InputDevice> devices;
  for (const XIDeviceInfo& info : std::span(list.get(), static_cast<std::size_t>(count))) {
    if (info.use != XISlavePointer && info.use != XISlaveKeyboard) continue;
    InputDevice& device =
        devices[info.deviceid] = {.name = info.name, .is_keyboard = info.use == XISlaveKeyboard};
    for (const XIAnyClassInfo* ability :
         std::span(info.classes, static_cast<std::size_t>(info.num_classes)))
      // Xwayland lists a touch device whether or not there is one; a first touch settles it there.
      if (ability->type == XITouchClass &&
          reinterpret_cast<const XITouchClassInfo*>(ability)->mode == XIDirectTouch)
        device.is_touch_panel = !device.name.starts_with("xwayland");
  }
  return devices;
}

void select_xinput(Display* display, Window window, std::initializer_list<int> events) {
  std::array<unsigned char, XIMaskLen(XI_LASTEVENT)> bits{};
  for (const int event : events)
    bits.at(static_cast<std::size_t>(event / 8)) |= static_cast<unsigned char>(1 << event % 8);
  XIEventMask mask{XIAllMasterDevices, static_cast<int>(bits.size()), bits.data()};
  XISelectEvents(display, window, &mask, 1);
}

}  // namespace

void require_display() {
  int ignored = 0;
  if (!XRRQueryExtension(shared_display(), &ignored, &ignored))
    throw Failure("This display lacks the XRandR extension, which the kiosk needs.");
  if (!XQueryExtension(shared_display(), "GLX", &ignored, &ignored, &ignored))
    throw Failure("This display lacks OpenGL (the GLX extension), which the kiosk needs.");
}

std::vector<InputDevice> input_devices() {
  static const bool has_xinput = xinput_opcode(shared_display()).has_value();
  std::vector<InputDevice> devices;
  if (has_xinput)
    for (const auto& [id, device] : devices_by_id(shared_display())) devices.push_back(device);
  return devices;
}

class X11Link::Connection {
 public:
  explicit Connection(Window window) : window_(window) {
    XSelectInput(display(), window, ExposureMask | KeyPressMask | KeyReleaseMask | FocusChangeMask);
    // A held key then repeats without releases, so a repeat is never taken for a second coin.
    XkbSetDetectableAutoRepeat(display(), True, nullptr);
    if (opcode_) {
      select_xinput(display(), window, {XI_TouchBegin, XI_TouchUpdate, XI_TouchEnd});
      select_xinput(display(), DefaultRootWindow(display()), {XI_RawKeyPress, XI_RawKeyRelease});
    }
    // No blanking or power saving, for as long as this connection lasts.
    if (int ignored = 0; XScreenSaverQueryExtension(display(), &ignored, &ignored))
      XScreenSaverSuspend(display(), True);
    XSync(display(), False);
  }

  News poll() {
    while (XPending(display()) > 0) {
      XEvent event;
      XNextEvent(display(), &event);
      if (event.type == Expose) news_.exposed = true;
      if (event.type == KeyPress && held_.insert(event.xkey.keycode).second) {
        note_coin(event.xkey.keycode, true, "");
        news_.inputs.emplace_back(key_press(event.xkey));
      }
      if (event.type == KeyRelease && held_.erase(event.xkey.keycode) > 0)
        note_coin(event.xkey.keycode, false, "");
      if (event.type == FocusOut &&
          event.xfocus.mode == NotifyNormal)  // their releases will go elsewhere
        for (const unsigned keycode : std::exchange(held_, {})) note_coin(keycode, false, "");
      if (event.type == GenericEvent && event.xcookie.extension == opcode_ &&
          XGetEventData(display(), &event.xcookie)) {
        note_xinput(event.xcookie);
        XFreeEventData(display(), &event.xcookie);
      }
    }
    return std::exchange(news_, {});
  }

  void hold(bool tightly) {
    if (tightly) {
      XRaiseWindow(display(), window_);
      XGrabKeyboard(display(), window_, False, GrabModeAsync, GrabModeAsync, CurrentTime);
    } else {
      XUngrabKeyboard(display(), CurrentTime);
    }
  }

 private:
  Display* display() const { return display_.get(); }

  void note_coin(unsigned keycode, bool closed, const std::string& device) {
    if (const std::optional<int> key = coin_key(keycode))
      news_.inputs.emplace_back(CoinSwitch{*key, closed, device});
  }

  void note_xinput(const XGenericEventCookie& cookie) {
    if (cookie.evtype == XI_RawKeyPress || cookie.evtype == XI_RawKeyRelease) {
      const auto& key = *static_cast<const XIRawEvent*>(cookie.data);
      const auto keycode = static_cast<unsigned>(key.detail);
      if (!coin_key(keycode)) return;
      if (const std::string name = devices_by_id(display())[key.sourceid].name; !name.empty())
        note_coin(keycode, cookie.evtype == XI_RawKeyPress, name);
      return;
    }
    const auto& touch = *static_cast<const XIDeviceEvent*>(cookie.data);
    const Touch::Phase later = cookie.evtype == XI_TouchEnd ? Touch::Phase::Up : Touch::Phase::Move;
    news_.inputs.emplace_back(Touch{cookie.evtype == XI_TouchBegin ? Touch::Phase::Down : later,
                                    touch.detail,
                                    {touch.event_x, touch.event_y}});
  }

  DisplayPointer display_ = open_display();
  Window window_;
  std::optional<int> opcode_ = xinput_opcode(display());
  std::set<unsigned> held_;
  News news_;
};

X11Link::X11Link(unsigned long window) : connection_(std::make_unique<Connection>(window)) {}
X11Link::~X11Link() = default;
X11Link::News X11Link::poll() { return connection_->poll(); }
void X11Link::hold(bool tightly) { connection_->hold(tightly); }

}  // namespace lastcup
