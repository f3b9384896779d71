#include "screens/staff/staff_screens.hpp"

namespace lastcup {

ScreenPointer staff_entrance(Context& context) {
  context.has_pin = pin_status(context.session.folder()).has_operator;
  if (context.has_pin) return pin_pad_screen(context);
  if (context.settings().is_paid())
    return notice("No PIN is set",
                  "This booth takes money, so a PIN cannot be chosen here by whoever walks up. "
                  "Run \"lastcup-kiosk set-pin\" on this computer. The booth can stay open.");
  return choice(
      "Welcome",
      "This booth is on free play and has no operator yet. Setting it up takes two minutes.",
      {{{"Set up the booth", "icon_settings", kGreen},
        [](Context& shared) {
          shared.open(
              new_pin_screen(Role::Operator, [](Context& now) { now.open(setup_screen(now)); }));
        }},
       {{"Statistics", "icon_chart"},
        [](Context& shared) { shared.open(dashboard_screen(shared)); }},
       {{"Quit", "icon_power", kDarkRed}, [](Context& shared) { shared.quit = true; }}});
}

}  // namespace lastcup
