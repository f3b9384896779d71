#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "session/scribe.hpp"

namespace lastcup {

/// Commits batches in order on a thread of its own, since a card can take 200 ms to sync.
/// A batch that fails is kept, with all behind it, and tried again until the disk is mended.
class Recorder {
 public:
  /// `entries` is how many the ledger holds.
  Recorder(const Path& ledger, Count entries, Millis retry_period = Millis(500));

  void submit(Batch batch);
  /// The batches that have reached the disk since the last call.
  std::vector<Batch> take_committed();
  /// Why nothing can be recorded, or soon could not be, in a sentence.
  std::optional<std::string> fault() const;
  /// Blocks until all is committed or there is a fault.
  void wait() const;

  /// How many entries are on disk.
  Count entries() const;
  Upkeep upkeep() const;
  /// Has the ledger put right between two commits. `repairs` is that of the upkeep from before
  /// the finding, which is ignored if there has been another repair since.
  void repair(Repair repair, Count repairs);

 private:
  void work(const std::stop_token& stop);

  Scribe scribe_;  // the thread's own
  Count entries_;
  Millis retry_period_;
  mutable std::mutex mutex_;
  mutable std::condition_variable_any changed_;
  std::deque<Batch> waiting_;
  std::vector<Batch> committed_;
  std::optional<std::string> fault_;
  std::optional<Repair> repair_;
  Upkeep upkeep_;
  std::jthread thread_;
};

}  // namespace lastcup
