#include "devices/coin_keys.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace lastcup {
namespace {

/// A booth with a ccTalk acceptor has no coin keys unless it names their device: a keyboard that
/// somebody plugs in must not mint credit.
bool uses_coin_keys(const Settings& settings) {
  return settings.money.payment == Payment::Coins &&
         (settings.devices.cctalk.port.empty() || !settings.devices.coin_keys.device.empty());
}

}  // namespace

std::optional<Money> CoinKeys::feel(const CoinSwitch& coin_switch, const Settings& settings,
                                    Millis now) {
  const CoinKeySettings& keys = settings.devices.coin_keys;
  if (coin_switch.device != keys.device) return std::nullopt;
  if (!coin_switch.closed) closed_since_.erase(coin_switch.key);
  const auto index = static_cast<std::size_t>(coin_switch.key - CoinKeySettings::kFirstKey);
  const Money value = index == 0 && keys.values[0] == Money() ? settings.money.smallest_coin
                                                              : keys.values.at(index);
  if (!coin_switch.closed || value == Money() || !uses_coin_keys(settings)) return std::nullopt;
  return closed_since_.try_emplace(coin_switch.key, now).second ? std::optional(value)
                                                                : std::nullopt;
}

std::optional<DeviceStatus> CoinKeys::status(const Settings& settings, Millis now) const {
  if (!uses_coin_keys(settings)) return std::nullopt;
  DeviceStatus status{Device::CoinKeys, true};
  const std::string& device = settings.devices.coin_keys.device;
  if (!device.empty() && present_ && std::ranges::count(present_->names, device) == 0)
    status.fault = fmt::format("\"{}\" is not plugged in.", device);
  for (const auto& [key, since] : closed_since_)
    if (now - since > kStuckAfter)
      status.fault = fmt::format("Key {} is stuck. Look for a jammed coin.", key);
  return status;
}

}  // namespace lastcup
