// The ways from the players' screens to the staff's.
#include "screens/staff/staff_screens.hpp"

namespace lastcup {
namespace {

ScreenPointer welcome(Door door) {
  std::vector<Option> options{{{"Set up the booth", "icon_settings", kGreen},
                               [](Context& shared) {
                                 shared.open(new_pin_screen(Role::Operator, [](Context& now) {
                                   now.open(setup_screen(now));
                                 }));
                               }},
                              {{"Statistics", "icon_chart"},
                               [](Context& shared) { shared.open(dashboard_screen(shared)); }}};
  if (door == Door::Keyboard)
    options.push_back(
        {{"Quit", "icon_power", kDarkRed}, [](Context& shared) { attempt(shared, Quit{}); }});
  return choice(
      "Welcome",
      "This booth is on free play and has no operator yet. Setting it up takes two minutes.",
      std::move(options));
}

}  // namespace

ScreenPointer staff_entrance(Context& context, Door door) {
  switch (context.desk.entrance(door)) {
    case Entrance::Welcome:
      return welcome(door);
    case Entrance::SetUpIsShut:
      return notice("For the organiser",
                    "So that no player can take the booth over, it can be set up by touch only in "
                    "its first five minutes. Start it again, or press F2.");
    case Entrance::NoPin:
      return notice("No PIN is set",
                    "This booth takes money, so a PIN cannot be chosen here by whoever walks up. "
                    "Run \"lastcup-kiosk set-pin\" on this computer. The booth can stay open.");
    case Entrance::PinsDamaged:
      return notice("The PINs cannot be read",
                    "The file pins.json is damaged. Run \"lastcup-kiosk set-pin\" on this computer "
                    "to choose a PIN again. The booth can stay open.");
    case Entrance::PinPad:
      break;
  }
  return pin_pad_screen(context);
}

void padlock_button(Ui& ui, Context& context, Box box) {
  if (ui.button("staff", box, {.icon = "icon_lock", .colour = kNight}))
    context.open(staff_entrance(context, Door::Glass));
}

}  // namespace lastcup
