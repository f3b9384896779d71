// A test page for each device.
#include <algorithm>

#include "screens/staff/staff_screens.hpp"

namespace lastcup {
namespace {

class DevicesScreen final : public Screen {
 public:
  explicit DevicesScreen(const Context& context) : cash_before_(context.books().totals.cash_in) {}

  ScreenId id() const override { return ScreenId::Devices; }

  void show(Ui& ui, Context& context) override {
    Box page = staff_page(ui, context, *this, "Devices").at_most(960, 800);
    const std::vector<DeviceStatus> devices = context.session.device_statuses();
    if (devices.empty())
      return ui.text("No device is set in booth.toml. None is needed to play.", page, 32);
    std::vector<std::string> names;
    std::ranges::transform(devices, std::back_inserter(names), &DeviceStatus::name);
    draw_tabs(ui, page.cut_top(kFingerSize, 12), names, tab_);

    const DeviceStatus& device = devices.at(tab_);
    Box state = page.cut_top(130, 12);
    ui.plate(state, device.works() ? kGreen : kDarkRed);
    state = state.inset(18, 8);
    ui.icon(device.works() ? "icon_tick" : "icon_warning", state.cut_left(56, 14));
    ui.text(device.fault.value_or(device.tried ? "It is working." : "Looking for it..."), state, 30,
            kWhite, Align::Left);

    const Box buttons = page.cut_bottom(100, 12);
    switch (device.device) {
      case Device::CoinKeys:
      case Device::CoinAcceptor:
        return try_coins(ui, context, page, buttons);
      case Device::Printer:
        return try_printer(ui, context, page, buttons);
      case Device::RelayBoard:
        return try_relays(ui, context, page, buttons);
    }
  }

 private:
  void try_coins(Ui& ui, const Context& context, Box note, Box total) const {
    const Money taken = context.books().totals.cash_in - cash_before_;
    ui.text("Drop one coin of each kind. They are credited as usual, so refund them afterwards.",
            note);
    ui.headline("Taken here: " + context.settings().money.currency.format(taken), total, 56, kInk);
  }

  static void try_printer(Ui& ui, Context& context, Box note, Box buttons) {
    ui.text("The test page should reach both edges, and show its accents.", note);
    draw_options(ui, context, buttons, 2,
                 {{{"Print a test page"},
                   [](Context& c) { attempt(c, DeviceErrand{DeviceErrand::Kind::TestPage}); }},
                  {{"Print the shift's report", "", kBlue, 30, context.books().shift.number > 0},
                   [](Context& c) { attempt(c, DeviceErrand{DeviceErrand::Kind::ShiftReport}); }}});
  }

  static void try_relays(Ui& ui, Context& context, Box note, Box buttons) {
    const RelaySettings& relays = context.settings().devices.relay;
    ui.text("A test pulse drops a real prize, which is not booked: put it back.", note);
    const auto pulse = [](const char* label, int relay) {
      return Option{{label, "", kBlue, 30, relay > 0}, [relay](Context& c) {
                      attempt(c, DeviceErrand{.kind = DeviceErrand::Kind::Pulse, .relay = relay});
                    }};
    };
    draw_options(
        ui, context, buttons, 3,
        {pulse("Pulse prize", relays.prize), pulse("Pulse consolation", relays.consolation),
         pulse("Click lockout", relays.lockout)});
  }

  Money cash_before_;
  std::size_t tab_ = 0;
};

}  // namespace

ScreenPointer devices_screen(const Context& context) {
  return std::make_shared<DevicesScreen>(context);
}

}  // namespace lastcup
