// The screens for the attendant and the operator. Each lives in the file of its name.
#pragma once

#include "office/pins.hpp"
#include "screens/forms/dialogues.hpp"

namespace lastcup {

/// A button that any child can find, or the slide along the awning and F2, which they cannot.
enum class Door { Padlock, Awning };

/// The padlock gets only the free tries, so that a mashed pad never makes the staff wait.
inline bool is_shut(Door door, const Context& context) {
  return door == Door::Padlock && context.wrong_pins >= kFreeTries;
}

/// The PIN pad; or, while there is no PIN, the first-run set-up.
ScreenPointer staff_entrance(Context& context, Door door);
void padlock_button(Ui& ui, Context& context, Box box);
ScreenPointer pin_pad_screen(const Context& context, Door door);
ScreenPointer new_pin_screen(Role role, Action then);
/// For a paid booth that opens for the first time with no PIN.
ScreenPointer first_pin_screen();

ScreenPointer setup_screen(const Context& context);
ScreenPointer counter_screen(const Context& context, Role role);
ScreenPointer console_screen();
ScreenPointer dashboard_screen(const Context& context);
ScreenPointer replay_screen(const Context& context, Role role, GameNumber game);
ScreenPointer shift_screen();
ScreenPointer prizes_screen(const Context& context);
ScreenPointer settings_screen(const Context& context);
ScreenPointer self_test_screen();
ScreenPointer devices_screen(const Context& context);

}  // namespace lastcup
