// Each device has a thread of its own, so that none can block a frame.
#pragma once

#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "base/names.hpp"
#include "devices/port.hpp"

namespace lastcup {

/// A queue between two threads.
template <class Item>
class Mailbox {
 public:
  void put(Item item) {
    const std::scoped_lock lock(mutex_);
    items_.push_back(std::move(item));
  }
  std::vector<Item> take_all() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(items_, {});
  }

 private:
  std::mutex mutex_;
  std::vector<Item> items_;
};

enum class Device { CoinKeys, CoinAcceptor, Printer, RelayBoard };
constexpr auto names_of(Device) {
  return std::to_array<std::string_view>({"Coin keys", "Coin acceptor", "Printer", "Relay board"});
}

/// One line in the log. Never throws, since the terminal may be gone.
void log_device(Device device, std::string_view news);

struct DeviceStatus {
  Device device = Device::CoinKeys;
  /// False until its first round is over.
  bool tried = false;
  std::optional<std::string> fault;
  /// For its test page: what is worth knowing though it may be no fault.
  std::string remark;
  /// An acceptor's own names for its coins, by channel. Empty where it has given none.
  std::vector<std::string> coin_ids;

  std::string name() const { return std::string(name_of(device)); }
  bool works() const { return tried && !fault; }
};

class Driver {
 public:
  virtual ~Driver() = default;

  /// One round of work. Throwing raises a fault, and the port is opened again for the next round.
  virtual void serve(Port& port) = 0;
  /// After each round: adds what the device has said of itself.
  virtual void report(DeviceStatus&) const {}
  /// After a fault: work that was waiting must not be done later, when nobody expects it.
  virtual void give_up() {}
  /// The last round, as the kiosk quits.
  virtual void rest(Port&) {}
};

class DeviceThread {
 public:
  DeviceThread(Device device, Driver& driver, Path port, int baud, Millis period);

  DeviceStatus status() const;
  /// Starts the next round now.
  void wake();

 private:
  void work(const std::stop_token& stop, Driver& driver, const Path& path, int baud, Millis period);

  mutable std::mutex mutex_;
  std::condition_variable_any woken_;
  bool awake_ = false;
  DeviceStatus status_;
  std::jthread thread_;
};

}  // namespace lastcup
