#include "booth/offer.hpp"
#include "screens/staff/mending_screen.hpp"
#include "support/emulators.hpp"
#include "support/fair.hpp"
#include "support/gallery.hpp"
#include "support/vandal.hpp"

namespace lastcup {
namespace {

TEST_P(Gallery, Mending) {
  Rig rig(toml(kCoinBooth), canvas());
  rig.switch_off();
  fill_ledger(rig.folder(), 150);
  zero_page(rig.folder().ledger(), 20);
  rig.restart();
  ASSERT_TRUE(rig.eventually([&] { return rig.says("damaged"); }));
  const std::string cause = rig.session().upkeep().damage.value();
  look(rig, "damaged");
  rig.unlock();
  look(rig, "console-damaged");
  rig.switch_off();
  for (const Role role : {Role::Player, Role::Operator}) {
    Mender mender(rig.folder(), role);
    MendingScreen screen(mender, cause);
    ASSERT_TRUE(eventually(
        [&] { return screen.frame({}, {}, canvas()), mender.step() != Mender::Step::Looking; }));
    look(screen.frame({}, {}, canvas()), screen.targets(),
         fmt::format("mending-{}", name_of(role)));
  }
}

TEST_P(Gallery, Devices) {
  const ScratchFolder nowhere;
  Rig rig(toml(fmt::format("{}[printer]\nport = '{}/lp0'\n[relay]\nport = '{}/tty'\nprize = 1",
                           kCoinBooth, nowhere.path().string(), nowhere.path().string())),
          canvas());
  ASSERT_TRUE(rig.eventually([&] { return rig.screen() == "out-of-order"; }));
  look(rig, "devices-closed");
  rig.unlock();
  look(rig, "devices-console");
  rig.tap("Tests", "Devices");
  for (const char* device : {"Coin keys", "Printer", "Relay board"}) {
    rig.tap(device);
    look(rig, fmt::format("devices-{:.4}", device));
  }
}

TEST_P(Gallery, CoinChannels) {
  Emulator<AcceptorFirmware> acceptor;
  Rig rig(toml(fmt::format("{}[cctalk]\nport = '{}'\ncoins = [0.25, 1.00, 0, 2.00]", kCoinBooth,
                           acceptor.port())),
          canvas());
  rig.unlock();
  rig.tap("Tests", "Devices");
  ASSERT_TRUE(rig.eventually([&] { return rig.says("3: US100B is refused"); }));
  EXPECT_TRUE(rig.says("1: US025A pays $0.25") && rig.says("2: US050A is not $1.00"));
  look(rig, "devices-channels");
  acceptor.unplug();
  acceptor.with([](auto& firmware) {
    for (int channel = 4; channel <= 16; ++channel) firmware.coin_ids[channel] = "US200A";
    firmware.add_event(0, 17);
  });
  acceptor.plug_in();
  ASSERT_TRUE(
      rig.eventually([&] { return rig.says("16: US200A") && rig.says("Look into the slot"); }));
  look(rig, "devices-channels-full");
}

TEST_P(Gallery, StaffScreens) {
  Rig rig(toml(""), canvas(), false);
  rig.slide_along_the_awning();
  look(rig, "staff-welcome");
  rig.tap("Set up the booth");
  rig.type(kOperatorPin);
  look(rig, "staff-new-pin");
  rig.type(kOperatorPin);
  rig.tap("How players pay");
  look(rig, "staff-payment");
  rig.tap("Coin slot", "Currency");
  look(rig, "staff-currency");
  rig.tap("EUR");
  look(rig, "staff-setup-1");
  rig.tap("next 0", "name 0", "K", "i", "t", "e", "áñü", "é");
  look(rig, "staff-keyboard");
  rig.tap("ok", "cost 0", "2", ".", "5");
  look(rig, "staff-number-pad");
  rig.tap("ok", "count 0");
  rig.type("60");
  look(rig, "staff-setup-2");
  rig.tap("next 1");
  look(rig, "staff-setup-3");
  rig.tap("next 2");
  ASSERT_TRUE(rig.eventually([&] { return rig.offers("Recommended"); }));
  look(rig, "staff-setup-4");
  rig.tap("Recommended", "Only me", "OK");

  Visitors visitors({{.player = {.slip = 0.15}}}, seeded_draw(1), Millis(8000));
  while (rig.books().totals.games < 12 || rig.screen() != "attract")
    rig.frame(visitors.act(rig.kiosk(), rig.now(), rig.books().totals.games < 12), Millis(900));
  rig.pay(1);
  rig.press(Key::Staff);
  look(rig, "staff-pin-pad");
  rig.tap("back");
  rig.unlock();
  look(rig, "staff-console");
  const auto visit = [&](const std::string& button, const std::string& name, const auto&... taps) {
    rig.tap(button, taps...);
    look(rig, "staff-" + name);
    while (rig.screen() != "console") rig.tap(rig.offers("Drop them") ? "Drop them" : "back");
  };
  visit("Counter", "counter");
  visit("Dashboard", "dashboard", "Money");
  visit("Dashboard", "dashboard-wins", "Win rate", "By stacks");
  visit("Prizes", "prizes");
  visit("Replay or void", "replay", "later move");
  visit("Replay or void", "void", "Void");
  visit("Refund credit", "refund");
  visit("Tests", "test", "Touch and sound", "glass");
  visit("PINs", "pins");
  visit("Settings", "settings-price");
  visit("Settings", "settings-game", "Game", "Lifelines +");
  visit("Settings", "settings-payment", "Payment");
  visit("Settings", "settings-kiosk", "Kiosk");
  visit("Shift", "date", "Correct the date");
  visit("Shift", "unspent", "Count and close");
  visit("Shift", "shift", "Count and close", "They have gone", "2", "0", "ok", "Close it");
}

TEST_P(Gallery, Tomorrow) {
  Rig rig(toml("[money]\npayment = 'attendant'\n[fair]\npays = 1\nvisitors_per_hour = 40"),
          canvas());
  rig.switch_off();
  fill_ledger(rig.folder(), 60, 1);
  rig.restart();
  rig.session().send(CloseShift{rig.books().shift.expected()});
  rig.unlock();
  rig.tap("Tomorrow", "next 1");
  look(rig, "tomorrow-fair");
  rig.tap("next 2");
  ASSERT_TRUE(rig.eventually([&] { return rig.offers("why"); }));
  look(rig, "tomorrow-plans");
  rig.tap("why");
  look(rig, "tomorrow-why");
}

TEST_P(Gallery, StaffScreensOfALadder) {
  Rig rig(toml(read_file(LASTCUP_SOURCE "/assets/examples/ladder-fair/booth.toml")), canvas());
  const auto visit = [&](const std::string& name, const auto&... taps) {
    rig.tap(taps...);
    look(rig, "ladder-staff-" + name);
  };
  const auto back_to_the_console = [&] {
    while (rig.screen() != "console") rig.tap(rig.offers("Drop them") ? "Drop them" : "back");
  };
  rig.unlock();
  rig.tap("Prizes");
  for (const auto& [prize, count] : {std::pair(0, "200"), std::pair(1, "40"), std::pair(2, "3")}) {
    rig.tap(fmt::format("count {}", prize));
    rig.type(count);
  }
  visit("setup-2", "back", "Guided set-up", "next 0");
  rig.tap("next 1", "next 2");
  ASSERT_TRUE(rig.eventually([&] { return rig.offers("Recommended"); }));
  look(rig, "ladder-staff-plans");
  rig.tap("Pure skill");
  ASSERT_TRUE(rig.eventually([&] { return rig.offers("finish"); }));
  look(rig, "ladder-staff-no-plan");
  back_to_the_console();
  visit("settings", "Settings", "Ladder");
  visit("rung-prize", "rung 1");
  visit("rung-game", "Its game");
  visit("button", "done", "Kiosk", "Attendant's button");
  visit("bundles", "back", "Prices", "Bundles");
  rig.tap("Remove 3 for 10 × ride ticket", "Price of a game");
  rig.type("1");
  visit("below-the-floor", "save");
  rig.tap("back", "Price of a game");
  rig.type("4");
  rig.tap("Payment", "How players pay", "To an attendant", "save", "OK");
  visit("counter", "Counter");
  rig.tap("Sell 5 for 20 × ride ticket");

  Visitors visitors({{.player = {.slip = 0}}}, seeded_draw(1), Millis(8000));
  while (rig.books().totals.games < 4 || rig.screen() != "attract")
    rig.frame(visitors.act(rig.kiosk(), rig.now(), rig.books().totals.games < 4), Millis(900));
  rig.unlock();
  visit("prizes", "Prizes");
  back_to_the_console();
  rig.tap("Dashboard");
  ASSERT_TRUE(rig.eventually([&] { return rig.says("forecast"); }));
  look(rig, "ladder-staff-forecast");
  rig.tap("back", "Pricing", "dearer");
  ASSERT_TRUE(rig.eventually([&] { return rig.offers("apply"); }));
  look(rig, "ladder-staff-pricing");
  back_to_the_console();
  visit("replay", "Replay or void");
  back_to_the_console();
  visit("shift", "Shift");
  back_to_the_console();
  visit("counter-card", "Counter", "Card");
  rig.tap("Sell 1 for $2.00");
  for (const std::string errand : {"Undo the last sale", "Prize with no code", "Count the till"}) {
    rig.wait(Millis(31'000));
    rig.unlock();
    visit(fmt::format("errand-{:.4}", errand), "Counter", errand);
  }
}

}  // namespace
}  // namespace lastcup
