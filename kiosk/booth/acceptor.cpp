// The ccTalk event counter is kept in the books, in the same commit as the coins that it counts.
// So no coin is credited twice, whenever the power goes.
#include "booth/acceptor.hpp"

#include <algorithm>

#include "booth/booth.hpp"

namespace lastcup {
namespace {

constexpr int kBuffered = AcceptorPolled::kEvents;

}  // namespace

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

std::optional<CoinTrouble> trouble_in(AcceptorPolled::Event event) {
  const int code = event.detail;
  const auto among = [code](std::initializer_list<int> codes) {
    return std::ranges::count(codes, code) > 0;
  };
  // Unknown, inhibited or hasty coins, and the coin-return button.
  if (event.channel != 0 || among({0, 1, 2, 3, 8, 9, 10, 11, 12, 24, 25, 33, 253, 254}) ||
      (code >= 128 && code <= 159))
    return std::nullopt;
  if (among({4, 5, 6, 7, 14, 15, 21, 26, 31, 32, 35})) return CoinTrouble::Jam;
  if (among({16, 17, 18, 19, 20, 22, 23, 34, 37, 38, 40})) return CoinTrouble::Tampering;
  if (code == 29) return CoinTrouble::GateOpen;
  if (code == 30) return CoinTrouble::GateShut;
  return code == 36 ? CoinTrouble::Swallowed : CoinTrouble::Other;
}

Verdict Booth::on(const AcceptorPolled& polled) {
  if (books_.acceptor_counter == polled.counter) return {};
  // On first meeting an acceptor, what is in its buffer was paid to somebody else.
  const int fresh = books_.acceptor_counter ? events_since(*books_.acceptor_counter, polled) : 0;
  int lost = std::max(fresh - kBuffered, 0);
  const std::vector<Money>& coins = settings_.devices.cctalk.coins;
  for (auto i = static_cast<std::size_t>(std::min(fresh, kBuffered)); i-- > 0;) {
    const std::size_t channel = polled.events.at(i).channel;
    if (trouble_in(polled.events.at(i)) == CoinTrouble::Swallowed) ++lost;
    if (channel == 0) continue;
    if (channel > coins.size() || coins[channel - 1] == Money()) {
      ++lost;
      continue;
    }
    take_coin(coins[channel - 1]);
  }
  if (lost > 0) open_for_business();
  record(AcceptorCounted{polled.counter, lost});
  return {};
}

}  // namespace lastcup
