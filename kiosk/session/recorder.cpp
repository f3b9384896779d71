#include "session/recorder.hpp"

#include <unistd.h>

#include <utility>

#include "base/errors.hpp"
#include "ledger/writer.hpp"

namespace lastcup {
namespace {

/// Enough for the game in progress, several times over.
constexpr std::uintmax_t kLeastFreeBytes = std::uintmax_t{1024} * 1024;

}  // namespace

void check_disk(const Path& ledger) {
  const Path folder = absolute(ledger).parent_path();
  if (!exists(folder)) throw Failure("The booth's folder is gone.");
  if (::access(folder.c_str(), W_OK) != 0 ||
      (exists(ledger) && ::access(ledger.c_str(), W_OK) != 0))
    throw Failure("The disk or the ledger is read-only.");
  if (space(folder).available < kLeastFreeBytes) throw Failure("The disk is full.");
}

Recorder::Recorder(Path ledger, Count entries, Millis retry_period)
    : ledger_(std::move(ledger)),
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

void Recorder::work(const std::stop_token& stop) {
  std::optional<LedgerWriter> writer;
  const auto commit = [&](const Batch& batch) {
    if (!writer) writer.emplace(ledger_);
    // A commit that reported failure may have reached the disk all the same.
    if (writer->books().entries == entries_) writer->append(batch.entries, batch.stamp);
    if (writer->books().entries != entries_ + std::ssize(batch.entries))
      throw Failure("The ledger was replaced while the booth was running. Restart the booth.");
    entries_ = writer->books().entries;
  };

  std::unique_lock lock(mutex_);
  for (bool last_round = false; !last_round;) {
    const Batch* batch = waiting_.empty() ? nullptr : &waiting_.front();
    lock.unlock();
    std::optional<std::string> fault;
    try {
      // Writes to a deleted file succeed, and are lost.
      if (entries_ > 0 && !exists(ledger_)) throw Failure("The ledger file is gone.");
      if (batch) {
        commit(*batch);
      } else {
        check_disk(ledger_);
        if (!writer) writer.emplace(ledger_);
        if (!writer->books().in_play()) writer->settle();
      }
    } catch (const std::exception& error) {
      fault = error.what();
      writer.reset();
    }
    lock.lock();

    if (batch && !fault) {
      committed_.push_back(std::move(waiting_.front()));
      waiting_.pop_front();
    }
    // Only a clean check of the disk lifts a fault, so that sales do not flicker on and off.
    if (fault || !batch) fault_ = fault;
    changed_.notify_all();
    if (batch && !fault) continue;
    last_round = stop.stop_requested() && (fault || waiting_.empty());
    changed_.wait_for(lock, stop, retry_period_,
                      [&] { return !(fault && batch) && !waiting_.empty(); });
  }
}

}  // namespace lastcup
