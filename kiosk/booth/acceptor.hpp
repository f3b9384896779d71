// What the events in a ccTalk acceptor's buffer mean.
#pragma once

#include "booth/events.hpp"

namespace lastcup {

/// How many there were since its counter stood at `before`. The buffer may hold fewer.
int events_since(int before, const AcceptorPolled& polled);

enum class CoinTrouble { Jam, Tampering, GateOpen, GateShut, Swallowed, Other };

/// Nothing for a coin that was accepted, or one that simply came back.
std::optional<CoinTrouble> trouble_in(AcceptorPolled::Event event);

}  // namespace lastcup
