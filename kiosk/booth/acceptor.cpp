// The ccTalk event counter is kept in the books, in the same commit as the coins that it counts.
// So no coin is credited twice, whenever the power goes.
#include <algorithm>

#include "booth/booth.hpp"

namespace lastcup {
namespace {

constexpr int kBuffered = AcceptorPolled::kEvents;

/// The counter goes from 255 to 1, and is 0 only after a reset.
int events_since(int before, const AcceptorPolled& polled) {
  if (polled.counter == 0) return 0;
  const int ahead = polled.counter - before + (polled.counter < before ? 255 : 0);
  // A reset that went unseen leaves a buffer that is still empty behind its first events.
  const bool was_reset =
      polled.counter < kBuffered &&
      std::all_of(polled.events.begin() + polled.counter, polled.events.end(),
                  [](AcceptorPolled::Event event) { return event == AcceptorPolled::Event(); });
  return ahead > kBuffered && was_reset ? polled.counter : ahead;
}

}  // namespace

Verdict Booth::on(const AcceptorPolled& polled) {
  if (books_.acceptor_counter == polled.counter) return {};
  // On first meeting an acceptor, what is in its buffer was paid to somebody else.
  const int fresh = books_.acceptor_counter ? events_since(*books_.acceptor_counter, polled) : 0;
  int lost = std::max(fresh - kBuffered, 0);
  const std::vector<Money>& coins = settings_.devices.cctalk.coins;
  for (auto i = static_cast<std::size_t>(std::min(fresh, kBuffered)); i-- > 0;) {
    const std::size_t channel = polled.events.at(i).channel;
    if (channel == 0) continue;  // a rejected coin, or an error
    if (channel > coins.size() || coins[channel - 1] == Money()) {
      ++lost;
      continue;
    }
    take_money(coins[channel - 1], Source::Coin);
  }
  if (lost > 0) open_for_business();
  record(AcceptorCounted{polled.counter, lost});
  return {};
}

}  // namespace lastcup
