#pragma once

namespace lastcup {

/// From now on Ctrl-C, SIGTERM and a closed terminal only set `interrupted`.
void catch_interrupts();
bool interrupted();

}  // namespace lastcup
