// The desk of a booth whose ledger will not open: it finds what can be saved, and lets the operator
// take that. No call waits for the disk.
#pragma once

#include <future>
#include <stop_token>

#include "desk/pin_gate.hpp"
#include "office/mending.hpp"

namespace lastcup {

class Mender {
 public:
  enum class Step { Looking, NeedsPin, Offering, Mending, Mended, Failed };

  /// `role` is that of whoever is at the screen.
  Mender(BoothFolder folder, Role role);
  Mender(const Mender&) = delete;
  Mender& operator=(const Mender&) = delete;
  ~Mender() { stop_.request_stop(); }

  void pass_time(Millis elapsed);
  Step step() const { return step_; }
  /// What mending keeps and drops, or why it failed.
  const std::string& finding() const { return finding_; }

  const PinGate& gate() const { return gate_; }
  bool pin_was_refused() const { return pin_was_refused_; }
  void offer_pin(std::string pin) { gate_.offer(std::move(pin)); }
  void accept();

 private:
  BoothFolder folder_;
  FolderLock lock_{folder_};
  PinStatus pins_ = pin_status(folder_);
  PinGate gate_{folder_, pins_.last_was_wrong};
  Role role_;
  bool pin_was_refused_ = false;
  Step step_ = Step::Looking;
  std::string finding_;
  std::optional<Mending> mending_;  // the other thread's, while there is work
  std::stop_source stop_;
  std::future<void> work_;
};

}  // namespace lastcup
