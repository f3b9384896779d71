// The screens for the attendant and the operator. Each lives in the file of its name.
#pragma once

#include "office/pins.hpp"
#include "screens/forms/dialogues.hpp"

namespace lastcup {

/// The PIN pad; or, while there is no PIN, the first-run set-up.
ScreenPointer staff_entrance(Context& context);
ScreenPointer pin_pad_screen(const Context& context);
ScreenPointer new_pin_screen(Role role, Action then);
/// For a paid booth that opens for the first time with no PIN.
ScreenPointer first_pin_screen();

ScreenPointer setup_screen(const Context& context);
ScreenPointer counter_screen(Role role);
ScreenPointer console_screen();
ScreenPointer dashboard_screen(const Context& context);
ScreenPointer replay_screen(const Context& context, Role role, GameNumber game);
ScreenPointer shift_screen();
ScreenPointer prizes_screen(const Context& context);
ScreenPointer settings_screen(const Context& context);
ScreenPointer self_test_screen();
ScreenPointer devices_screen(const Context& context);

}  // namespace lastcup
