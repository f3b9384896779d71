#include "session/effects.hpp"

#include "base/errors.hpp"
#include "booth/offer.hpp"
#include "session/receipts.hpp"

namespace lastcup {

void Effects::follow(const Entry& entry, const Books& books) {
  const RelaySettings& relays = settings_.devices.relay;
  if (const auto* begun = std::get_if<VendBegun>(&entry))
    devices_.pulse(relay_for(*books.match->prize(), settings_), begun->game);
  if (std::holds_alternative<Finished>(entry)) {
    const Match& match = *books.match;
    if (match.outcome == Outcome::Lost && match.dealt.consolation)
      devices_.pulse(relays.consolation);
    if (match.prize_owed() && !match.vend_begun) devices_.print(voucher(match, *language_));
  }
  if (std::holds_alternative<ShiftClosed>(entry)) print_shift_report();
}

void Effects::run(const DeviceErrand& errand) {
  switch (errand.kind) {
    case DeviceErrand::Kind::TestPage:
      return devices_.print(test_page(settings_));
    case DeviceErrand::Kind::ShiftReport:
      return print_shift_report();
    case DeviceErrand::Kind::Voucher:
      if (const auto match = LedgerReader(ledger_).match(errand.game); match && match->prize_owed())
        devices_.print(voucher(*match, *language_));
      return;
    case DeviceErrand::Kind::Pulse:
      return devices_.pulse(errand.relay);
  }
}

/// A ledger that cannot be read must not end the kiosk, which has a backup to make.
void Effects::print_shift_report() try {
  if (!settings_.devices.printer.port.empty())
    devices_.print(shift_report(LedgerReader(ledger_), settings_.money));
} catch (const std::exception& error) {
  devices_.print({{"The shift's report could not be made."}, {error.what()}});
}

std::vector<Event> Effects::take_events() {
  std::vector<Event> events = devices_.take_events();
  events.emplace_back(
      DispenserReady{settings_.devices.relay.drops_prizes() && devices_.relay_status()->works()});
  return events;
}

}  // namespace lastcup
