// An acceptor tells of a jam once, and never that it is over. Only a coin that gets through does.
#pragma once

#include "booth/events.hpp"
#include "devices/driver.hpp"

namespace lastcup {

class CoinAlarms {
 public:
  /// Logs the errors that are new in this buffer.
  void hear(const AcceptorPolled& polled);
  void report(DeviceStatus& status) const;

 private:
  std::optional<int> counter_;
  std::optional<AcceptorPolled::Event> latest_;
  bool standing_ = false;
  int errors_ = 0;
};

}  // namespace lastcup
