// A ccTalk coin acceptor with the simple checksum. A frame is: destination, the number of data
// bytes, source, header, the data, and a byte that makes the sum of all of them 0 mod 256.
#pragma once

#include <atomic>
#include <span>

#include "booth/events.hpp"
#include "devices/coin_alarms.hpp"
#include "devices/driver.hpp"

namespace lastcup {

inline constexpr int kCcTalkBaud = 9600;

enum class CcTalkHeader : std::uint8_t {
  Reply = 0,
  RequestCoinId = 184,
  ModifyMasterInhibit = 228,
  ReadBufferedCredit = 229,
  ModifyInhibits = 231,
  SimplePoll = 254,
};

Bytes cctalk_frame(std::uint8_t to, std::uint8_t from, CcTalkHeader header, const Bytes& data = {});

/// The data of the first sound reply from `address` with that many data bytes. The bus echoes what
/// the host sends, and that is passed over like any other noise.
std::optional<Bytes> find_cctalk_reply(std::span<const std::uint8_t> received, std::uint8_t address,
                                       std::size_t data_bytes);

Bytes inhibit_all_coins(int address);

/// For a line that should lead to some other device.
bool acceptor_answers(Port& port, int address);

/// An id such as "US025A" holds a country, a value in its smallest unit, and an issue. Returns that
/// value, if it is in plain digits and the coin is of this currency.
std::optional<Money> face_value(std::string_view coin_id, const Currency& currency);

class CoinAcceptor final : public Driver {
 public:
  CoinAcceptor(const AcceptorSettings& settings, Mailbox<Event>& events);

  /// From any thread.
  void accept_coins(bool yes) { accepting_ = yes; }

  void serve(Port& port) override;
  void report(DeviceStatus& status) const override;
  void give_up() override;
  void rest(Port& port) override { set_inhibits(port, 0); }

 private:
  Bytes ask(Port& port, CcTalkHeader header, const Bytes& data, std::size_t reply_bytes) const;
  void set_inhibits(Port& port, unsigned enabled) const;
  void read_a_coin_id(Port& port);

  std::uint8_t address_;
  unsigned channels_ = 0;  // a bit for each that is worth something
  Mailbox<Event>& events_;
  std::atomic<bool> accepting_ = false;
  Bytes reported_;
  unsigned rounds_accepting_ = 0;
  CoinAlarms alarms_;
  std::array<std::optional<std::string>, AcceptorSettings::kChannels> coin_ids_;
  std::size_t id_turns_ = 0;
};

}  // namespace lastcup
