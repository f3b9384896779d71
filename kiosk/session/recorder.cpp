#include "session/recorder.hpp"

#include <utility>

namespace lastcup {

Recorder::Recorder(const Path& ledger, Count entries, Millis retry_period)
    : scribe_({ledger.parent_path()}, entries),
      entries_(entries),
      retry_period_(retry_period),
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

void Recorder::submit(Batch batch) {
  const std::scoped_lock lock(mutex_);
  waiting_.push_back(std::move(batch));
  changed_.notify_all();
}

std::vector<Batch> Recorder::take_committed() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(committed_, {});
}

std::optional<std::string> Recorder::fault() const {
  const std::scoped_lock lock(mutex_);
  return fault_;
}

void Recorder::wait() const {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return waiting_.empty() || fault_; });
}

Count Recorder::entries() const {
  const std::scoped_lock lock(mutex_);
  return entries_;
}

Upkeep Recorder::upkeep() const {
  const std::scoped_lock lock(mutex_);
  return upkeep_;
}

void Recorder::repair(Repair repair, Count repairs) {
  const std::scoped_lock lock(mutex_);
  if (repairs == upkeep_.repairs) repair_ = std::move(repair);
  changed_.notify_all();
}

void Recorder::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  for (bool last_round = false; !last_round;) {
    const Batch* batch = waiting_.empty() ? nullptr : &waiting_.front();
    const std::optional<Repair> repair = std::exchange(repair_, {});
    lock.unlock();
    std::optional<std::string> fault;
    try {
      if (repair) scribe_.order(*repair);
      batch ? scribe_.commit(*batch) : scribe_.tidy();
    } catch (const std::exception& error) {
      fault = error.what();
    }
    lock.lock();

    if (scribe_.upkeep().repairs != upkeep_.repairs) repair_.reset();
    upkeep_ = scribe_.upkeep();
    entries_ = scribe_.entries();
    if (batch && !fault) {
      committed_.push_back(std::move(waiting_.front()));
      waiting_.pop_front();
    }
    // Only a clean check of the disk lifts a fault, so that sales do not flicker on and off.
    if (fault || !batch) fault_ = fault;
    changed_.notify_all();
    if (batch && !fault) continue;
    last_round = stop.stop_requested() && ((fault && batch) || waiting_.empty());
    changed_.wait_for(lock, stop, retry_period_,
                      [&] { return repair_ || (!(fault && batch) && !waiting_.empty()); });
  }
  lock.unlock();
  scribe_.close();
}

}  // namespace lastcup
