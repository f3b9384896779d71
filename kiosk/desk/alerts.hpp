#pragma once

#include "session/session.hpp"

namespace lastcup {

/// What the operator should know, each in a sentence. The awning shows a small sign while there is
/// any.
std::vector<std::string> alerts_of(const Session& session);

}  // namespace lastcup
