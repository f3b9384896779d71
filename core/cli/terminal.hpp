#pragma once

#include "base/job.hpp"

namespace lastcup {

/// A job that stops at an interrupt, once those are caught. When a stage keeps a terminal waiting,
/// it draws a bar with the time left on standard error.
Job terminal_job();

}  // namespace lastcup
