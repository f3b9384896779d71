// Real programs, on an X server of the test's own.
#pragma once

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>
#include <utility>
#include <vector>

#include "base/scratch.hpp"

namespace lastcup {

using Words = std::vector<std::string>;

/// Polls for up to half a minute.
template <class Condition>
bool eventually(Condition holds) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
  while (!holds()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return true;
}

class Process {
 public:
  explicit Process(Words words, std::string_view input = "") {
    replace_file(file("in"), input);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, 0, file("in").c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, 1, file("out").c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&files, 2, file("err").c_str(), O_WRONLY | O_CREAT, 0600);
    std::vector<char*> arguments;
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    const int error = posix_spawnp(&id_, arguments[0], &files, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) throw Failure("Cannot start {}.", words[0]);
  }
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process() { stop(SIGTERM); }

  /// The exit status, or 128 and the signal.
  int wait() {
    if (int raw = 0; id_ != 0 && ::wait4(std::exchange(id_, 0), &raw, 0, &usage_) > 0)
      status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
    return status_;
  }

  int stop(int signal) {
    if (id_ != 0) ::kill(id_, signal);
    return wait();
  }

  long peak_memory_kb() const { return usage_.ru_maxrss; }
  pid_t id() const { return id_; }
  std::string out() const { return read_file(file("out")); }
  std::string err() const { return read_file(file("err")); }

 private:
  Path file(const char* name) const { return scratch_.path() / name; }

  ScratchFolder scratch_;
  pid_t id_ = 0;
  int status_ = -1;
  rusage usage_{};
};

struct Ran {
  int status;
  std::string out;
  std::string err;
};

inline Ran run(const Words& words, std::string_view input = "") {
  Process process(words, input);
  const int status = process.wait();
  return {status, process.out(), process.err()};
}

/// Sets DISPLAY, for this process and its children, to that of a server run with `-displayfd 1`.
inline void use_display_of(const Process& server) {
  if (!eventually([&] { return server.out().ends_with('\n'); }))
    throw Failure("The X server did not start: {}", server.err());
  ::setenv("DISPLAY", fmt::format(":{}", std::stoi(server.out())).c_str(), 1);
}

/// Sets DISPLAY.
class VirtualDisplay {
 public:
  explicit VirtualDisplay(const std::string& size = "1280x720", const Words& more = {})
      : server_([&] {
          Words words{"Xvfb",     "-displayfd", "1", "-nolisten", "tcp",
                      "-noreset", "-screen",    "0", size + "x24"};
          words.insert(words.end(), more.begin(), more.end());
          return words;
        }()) {
    use_display_of(server_);
  }

 private:
  Process server_;
};

/// For SFML inside the test itself, which keeps its connection until the process ends.
inline void share_a_display() {
  static const VirtualDisplay display("1920x1920");
  static const std::string name = ::getenv("DISPLAY");
  ::setenv("DISPLAY", name.c_str(), 1);
}

}  // namespace lastcup
