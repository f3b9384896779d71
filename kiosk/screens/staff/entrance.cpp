// The ways from the players' screens to the staff's.
#include "base/errors.hpp"
#include "screens/staff/staff_screens.hpp"

namespace lastcup {
namespace {

ScreenPointer welcome() {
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

}  // namespace

ScreenPointer staff_entrance(Context& context, Door door) {
  try {
    context.has_pin = pin_status(context.session.folder()).has_operator;
  } catch (const Failure& error) {
    return notice("The PINs cannot be read", error.what());
  }
  if (context.has_pin && is_shut(door, context))
    return notice("Staff only",
                  "Wrong PINs have been tried, so the padlock is resting. Slide one finger along "
                  "the awning from left to right, or press F2.");
  if (context.has_pin) return pin_pad_screen(context, door);
  if (!context.settings().is_paid()) return welcome();
  return notice("No PIN is set",
                "This booth takes money, so a PIN cannot be chosen here by whoever walks up. "
                "Run \"lastcup-kiosk set-pin\" on this computer. The booth can stay open.");
}

void padlock_button(Ui& ui, Context& context, Box box) {
  if (ui.button("staff", box, {.icon = "icon_lock", .colour = kNight}))
    context.open(staff_entrance(context, Door::Padlock));
}

}  // namespace lastcup
