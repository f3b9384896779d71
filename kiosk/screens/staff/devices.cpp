// A test page for each device.
#include <algorithm>

#include "screens/staff/staff_screens.hpp"

namespace lastcup {
namespace {

/// Each channel that has a coin or a value: the acceptor's word beside the booth's. Returns
/// whether they all agree.
bool draw_coin_channels(Ui& ui, Box box, const std::vector<std::string>& ids,
                        const Settings& settings) {
  const Currency& currency = settings.money.currency;
  std::vector<Money> credits = settings.devices.cctalk.coins;
  credits.resize(ids.size());
  std::vector<std::size_t> shown;
  for (std::size_t i = 0; i < ids.size(); ++i)
    if (!ids[i].empty() || credits[i] > Money()) shown.push_back(i);
  if (shown.empty()) return true;

  const std::size_t columns = ui.portrait() || shown.size() <= 6 ? 2 : 4;
  const std::size_t rows = (shown.size() + columns - 1) / columns;
  box.height = std::min(box.height, 64.0 * static_cast<double>(rows));
  const std::vector<Box> cells = box.grid(columns, rows, 4);
  bool all_agree = true;
  for (std::size_t cell = 0; cell < shown.size(); ++cell) {
    const std::size_t i = shown[cell];
    const bool taken = credits[i] > Money();
    const bool disagrees = taken && face_value(ids[i], currency).value_or(credits[i]) != credits[i];
    all_agree &= !disagrees;
    ui.plate(cells[cell], disagrees ? kDarkRed : kSand, 10);
    ui.text(fmt::format("{}: {} {} {}", i + 1, ids[i].empty() ? "unnamed" : ids[i],
                        disagrees ? "is not"
                        : taken   ? "pays"
                                  : "is",
                        taken ? currency.format(credits[i]) : "refused"),
            cells[cell].inset(8, 1), 24, disagrees ? kWhite : kInk, Align::Left);
  }
  return all_agree;
}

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

    if (!device.remark.empty())
      ui.text(device.remark, page.cut_top(ui.portrait() ? 64 : 32, 6), 22, kMauve);

    switch (device.device) {
      case Device::CoinKeys:
      case Device::CoinAcceptor:
        return try_coins(ui, context, page, device);
      case Device::Printer:
        return try_printer(ui, context, page);
      case Device::RelayBoard:
        return try_relays(ui, context, page);
    }
  }

 private:
  void try_coins(Ui& ui, const Context& context, Box page, const DeviceStatus& device) const {
    const Money taken = context.books().totals.cash_in - cash_before_;
    ui.headline("Taken here: " + context.settings().money.currency.format(taken),
                page.cut_bottom(52, 4), 42, kInk);
    const Box note = page.cut_bottom(ui.portrait() ? 64 : 32, 6);
    ui.text(
        draw_coin_channels(ui, page, device.coin_ids, context.settings())
            ? "Drop one coin of each kind. They are credited as usual, so refund them afterwards."
            : "A red coin is credited at another value. Correct the list of coins in booth.toml.",
        note, 22);
  }

  static void try_printer(Ui& ui, Context& context, Box note) {
    const Box buttons = note.cut_bottom(100, 12);
    ui.text("The test page should reach both edges, and show its accents.", note);
    draw_options(ui, context, buttons, 2,
                 {{{"Print a test page"},
                   [](Context& c) { attempt(c, DeviceErrand{DeviceErrand::Kind::TestPage}); }},
                  {{"Print the shift's report", "", kBlue, 30, context.books().shift.number > 0},
                   [](Context& c) { attempt(c, DeviceErrand{DeviceErrand::Kind::ShiftReport}); }}});
  }

  static void try_relays(Ui& ui, Context& context, Box note) {
    const Box buttons = note.cut_bottom(100, 12);
    const RelaySettings& relays = context.settings().devices.relay;
    ui.text("A test pulse drops a real prize, which is not booked: put it back.", note);
    const auto pulse = [](const std::string& label, int relay) {
      return Option{{label, "", kBlue, 30, relay > 0}, [relay](Context& c) {
                      attempt(c, DeviceErrand{.kind = DeviceErrand::Kind::Pulse, .relay = relay});
                    }};
    };
    std::vector<Option> options;
    for (const int relay : relays.prize)
      options.push_back(pulse(
          relays.prize.size() == 1 ? "Pulse prize" : fmt::format("Prize {}", options.size() + 1),
          relay));
    options.push_back(pulse("Pulse consolation", relays.consolation));
    options.push_back(pulse("Click lockout", relays.lockout));
    draw_options(ui, context, buttons, options.size(), options);
  }

  Money cash_before_;
  std::size_t tab_ = 0;
};

}  // namespace

ScreenPointer devices_screen(const Context& context) {
  return std::make_shared<DevicesScreen>(context);
}

}  // namespace lastcup
