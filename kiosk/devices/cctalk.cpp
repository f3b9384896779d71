#include "devices/cctalk.hpp"

#include <algorithm>
#include <numeric>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace lastcup {
namespace {

constexpr std::uint8_t kHostAddress = 1;
constexpr std::size_t kFrameOverhead = 5;
constexpr std::size_t kBufferBytes = 1 + 2 * AcceptorPolled::kEvents;
constexpr std::size_t kCoinIdBytes = 6;
constexpr std::size_t kTriesForAnId = 3;
constexpr int kTries = 5;
constexpr Millis kReplyTimeout{150};

std::uint8_t sum_of(std::span<const std::uint8_t> bytes) {
  return static_cast<std::uint8_t>(std::accumulate(bytes.begin(), bytes.end(), 0U));
}

std::optional<Bytes> ask_once(Port& port, std::uint8_t address, CcTalkHeader header,
                              const Bytes& data, std::size_t reply_bytes) {
  return port.ask(
      cctalk_frame(address, kHostAddress, header, data), kReplyTimeout,
      [&](const Bytes& received) { return find_cctalk_reply(received, address, reply_bytes); });
}

}  // namespace

Bytes cctalk_frame(std::uint8_t to, std::uint8_t from, CcTalkHeader header, const Bytes& data) {
  Bytes frame{to, static_cast<std::uint8_t>(data.size()), from, static_cast<std::uint8_t>(header)};
  std::ranges::copy(data, std::back_inserter(frame));
  frame.push_back(static_cast<std::uint8_t>(-sum_of(frame)));
  return frame;
}

std::optional<Bytes> find_cctalk_reply(std::span<const std::uint8_t> received, std::uint8_t address,
                                       std::size_t data_bytes) {
  for (; received.size() >= kFrameOverhead + data_bytes; received = received.subspan(1)) {
    const auto frame = received.first(kFrameOverhead + data_bytes);
    Bytes data(frame.begin() + 4, frame.end() - 1);
    if (std::ranges::equal(frame, cctalk_frame(kHostAddress, address, CcTalkHeader::Reply, data)))
      return data;
  }
  return std::nullopt;
}

Bytes inhibit_all_coins(int address) {
  return cctalk_frame(static_cast<std::uint8_t>(address), kHostAddress,
                      CcTalkHeader::ModifyInhibits, {0, 0});
}

bool acceptor_answers(Port& port, int address) {
  return ask_once(port, static_cast<std::uint8_t>(address), CcTalkHeader::SimplePoll, {}, 0)
      .has_value();
}

std::optional<Money> face_value(std::string_view coin_id, const Currency& currency) {
  if (coin_id.size() != kCoinIdBytes || !currency.code.starts_with(coin_id.substr(0, 2)))
    return std::nullopt;
  const std::string_view digits = coin_id.substr(2, 3);
  if (digits.find_first_not_of("0123456789") != std::string_view::npos) return std::nullopt;
  return currency.minor_unit() * static_cast<Count>(*parse_number(digits));
}

CoinAcceptor::CoinAcceptor(const AcceptorSettings& settings, Mailbox<Event>& events)
    : address_(static_cast<std::uint8_t>(settings.address)), events_(events) {
  for (std::size_t channel = 0; channel < settings.coins.size(); ++channel)
    if (settings.coins[channel] > Money()) channels_ |= 1U << channel;
}

void CoinAcceptor::serve(Port& port) {
  const Bytes buffer = ask(port, CcTalkHeader::ReadBufferedCredit, {}, kBufferBytes);
  if (buffer != reported_) {
    // Eight bits of checksum let one garbled or stale frame in 256 through. Money needs two alike.
    if (ask(port, CcTalkHeader::ReadBufferedCredit, {}, kBufferBytes) != buffer) return;
    reported_ = buffer;
    AcceptorPolled polled{.counter = buffer[0]};
    for (std::size_t i = 0; i < polled.events.size(); ++i)
      polled.events.at(i) = {buffer[1 + 2 * i], buffer[2 + 2 * i]};
    events_.put(polled);
    alarms_.hear(polled);
  }

  // An acceptor that lost power inhibits itself without a word, so it is told again and again.
  const bool accepting = accepting_;
  set_inhibits(port, accepting ? channels_ : 0);
  rounds_accepting_ = accepting ? rounds_accepting_ + 1 : 0;
  if (rounds_accepting_ % 10 == 1)
    ask_once(port, address_, CcTalkHeader::ModifyMasterInhibit, {1}, 0);  // not all have one
  read_a_coin_id(port);
}

void CoinAcceptor::set_inhibits(Port& port, unsigned enabled) const {
  ask(port, CcTalkHeader::ModifyInhibits,
      {static_cast<std::uint8_t>(enabled), static_cast<std::uint8_t>(enabled >> 8U)}, 0);
}

/// One channel in a round, so that an acceptor that knows no ids is still polled for its coins.
void CoinAcceptor::read_a_coin_id(Port& port) {
  while (id_turns_ < kTriesForAnId * coin_ids_.size()) {
    const std::size_t index = id_turns_++ % coin_ids_.size();
    if (coin_ids_.at(index)) continue;
    if (const std::optional<Bytes> id =
            ask_once(port, address_, CcTalkHeader::RequestCoinId,
                     {static_cast<std::uint8_t>(index + 1)}, kCoinIdBytes)) {
      // A channel with no coin gives dots, spaces or zeros.
      const bool named = std::isalpha(id->front()) &&
                         std::ranges::all_of(*id, [](int byte) { return std::isprint(byte); });
      coin_ids_.at(index) = named ? std::string(id->begin(), id->end()) : "";
    }
    return;
  }
}

void CoinAcceptor::report(DeviceStatus& status) const {
  alarms_.report(status);
  for (const std::optional<std::string>& id : coin_ids_) status.coin_ids.push_back(id.value_or(""));
}

/// What is plugged in next may be another acceptor.
void CoinAcceptor::give_up() {
  coin_ids_ = {};
  id_turns_ = 0;
}

Bytes CoinAcceptor::ask(Port& port, CcTalkHeader header, const Bytes& data,
                        std::size_t reply_bytes) const {
  for (int attempt = 0; attempt < kTries; ++attempt)
    if (std::optional<Bytes> reply = ask_once(port, address_, header, data, reply_bytes))
      return *reply;
  throw Failure("It does not answer at address {}. Check its power and its cable.", address_);
}

}  // namespace lastcup
