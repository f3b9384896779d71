// What USB serial relay boards of the LCUS kind hear and say. All take the same commands, but they
// report their relays in one of three ways, or not at all.
#pragma once

#include <map>

#include "devices/port.hpp"

namespace lastcup {

inline constexpr int kRelayBaud = 9600;
/// A board finds the start of a command by the silence before it.
inline constexpr Millis kRelayCommandGap{50};

enum class RelayOrder : std::uint8_t { Open = 0, Close = 1, Report = 5 };

/// A0, the relay, the order, and their sum.
Bytes relay_command(int relay, RelayOrder order);

/// Some boards report all their relays at the byte FF, and some one relay at RelayOrder::Report.
enum class RelayQuestion { All, Each };

Bytes relay_question(RelayQuestion question, int relay);

/// Whether each relay is closed, by its number.
using RelayStates = std::map<int, bool>;

/// To All: lines such as "CH1: ON", or a byte of 0 or 1 for each relay. To Each: the command that
/// would put the relay as it is. Anything else gives no states.
RelayStates read_relay_states(RelayQuestion question, const Bytes& answer);

}  // namespace lastcup
