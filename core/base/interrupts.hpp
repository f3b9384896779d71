#pragma once

namespace lastcup {

/// From now on Ctrl-C and SIGTERM only set `interrupted`.
void catch_interrupts();
bool interrupted();

}  // namespace lastcup
