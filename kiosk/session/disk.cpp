#include "session/disk.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "ledger/damage.hpp"

namespace lastcup {
namespace {

/// Enough for the game in progress, several times over.
constexpr std::uintmax_t kLeastFreeBytes = std::uintmax_t{512} * 1024;
constexpr std::uintmax_t kReserveBytes = std::uintmax_t{1024} * 1024;
constexpr std::uintmax_t kDrawnAtOnceBytes = std::uintmax_t{64} * 1024;

std::uintmax_t reserve_held(const BoothFolder& folder) {
  std::error_code missing;
  const std::uintmax_t bytes = file_size(folder.reserve(), missing);
  return missing ? 0 : std::min(bytes, kReserveBytes);
}

}  // namespace

void check_disk(const Path& ledger) {
  const Path folder = absolute(ledger).parent_path();
  if (!exists(folder)) throw Failure("The booth's folder is gone.");
  if (::access(folder.c_str(), W_OK) != 0 ||
      (exists(ledger) && ::access(ledger.c_str(), W_OK) != 0))
    throw Failure("The disk or the ledger is read-only.");
  if (space(folder).available + reserve_held({folder}) < kLeastFreeBytes + kReserveBytes)
    throw DiskFull();
}

void hold_reserve(const BoothFolder& folder) {
  if (reserve_held(folder) == kReserveBytes) return;
  const Descriptor file(folder.reserve(), O_RDWR | O_CREAT);
  if (::posix_fallocate(file.number(), 0, kReserveBytes) != 0) throw DiskFull();
}

bool draw_on_reserve(const BoothFolder& folder) {
  const std::uintmax_t held = reserve_held(folder);
  std::error_code failed;
  if (held > 0) resize_file(folder.reserve(), held - std::min(held, kDrawnAtOnceBytes), failed);
  return held > 0 && !failed;
}

FileMarks marks_of(const Path& ledger) {
  struct stat file {};
  struct stat log {};
  ::stat(ledger.c_str(), &file);
  ::stat((ledger.string() + "-wal").c_str(), &log);
  return {{file.st_ino, log.st_ino}, {file.st_size, {file.st_mtim.tv_sec, file.st_mtim.tv_nsec}}};
}

}  // namespace lastcup
