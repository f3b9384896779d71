#include "devices/port.hpp"

#include <fcntl.h>
#include <libserialport.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <span>
#include <thread>

#include "base/errors.hpp"

namespace lastcup {
namespace {

constexpr std::size_t kChunkBytes = 256;
constexpr unsigned kWriteTimeoutMs = 5000;

[[noreturn]] void line_lost() { throw Failure("It was unplugged, or takes no data."); }

class SerialPort final : public Port {
 public:
  SerialPort(sp_port* port, int baud) : port_(port, close_and_free) {
    if (sp_open(port, SP_MODE_READ_WRITE) != SP_OK)
      throw Failure("Cannot open {}: {}.", sp_get_port_name(port), std::strerror(errno));
    for (const sp_return result :
         {sp_set_baudrate(port, baud), sp_set_bits(port, 8), sp_set_parity(port, SP_PARITY_NONE),
          sp_set_stopbits(port, 1), sp_set_flowcontrol(port, SP_FLOWCONTROL_NONE)})
      if (result != SP_OK)
        throw Failure("{} cannot be set to {} baud.", sp_get_port_name(port), baud);
  }

  void write(const Bytes& bytes) override {
    if (sp_blocking_write(port_.get(), bytes.data(), bytes.size(), kWriteTimeoutMs) !=
        std::ssize(bytes))
      line_lost();
  }

  Bytes read(Millis timeout) override {
    Bytes bytes(kChunkBytes);
    // To libserialport a timeout of 0 means for ever.
    const int count = timeout > Millis()
                          ? sp_blocking_read_next(port_.get(), bytes.data(), bytes.size(),
                                                  static_cast<unsigned>(timeout.count()))
                          : sp_nonblocking_read(port_.get(), bytes.data(), bytes.size());
    if (count < 0) line_lost();
    bytes.resize(static_cast<std::size_t>(count));
    return bytes;
  }

 private:
  static void close_and_free(sp_port* port) {
    sp_close(port);
    sp_free_port(port);
  }

  std::unique_ptr<sp_port, void (*)(sp_port*)> port_;
};

/// libserialport opens only real UARTs. A USB printer, or a pseudo-terminal, is not one.
class StreamPort final : public Port {
 public:
  explicit StreamPort(const Path& path) : file_(path, O_RDWR | O_NOCTTY | O_NONBLOCK) {
    if (termios mode{}; ::tcgetattr(file_.number(), &mode) == 0) {
      ::cfmakeraw(&mode);
      ::tcsetattr(file_.number(), TCSANOW, &mode);
    }
  }

  void write(const Bytes& bytes) override {
    for (std::span left(bytes); !left.empty();) {
      const ssize_t count = ready_for(POLLOUT, Millis(kWriteTimeoutMs))
                                ? ::write(file_.number(), left.data(), left.size())
                                : -1;
      if (count <= 0) line_lost();
      left = left.subspan(static_cast<std::size_t>(count));
    }
    // Closing a USB printer cancels what is still on its way.
    if (!ready_for(POLLOUT, Millis(kWriteTimeoutMs))) line_lost();
  }

  Bytes read(Millis timeout) override {
    if (!ready_for(POLLIN, timeout)) return {};
    Bytes bytes(kChunkBytes);
    const ssize_t count = ::read(file_.number(), bytes.data(), bytes.size());
    if (count < 0 && errno != EAGAIN) line_lost();
    bytes.resize(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    return bytes;
  }

 private:
  bool ready_for(short event, Millis timeout) const {
    pollfd wanted{file_.number(), event, 0};
    const auto timeout_ms = static_cast<int>(std::max(timeout, Millis()).count());
    while (::poll(&wanted, 1, timeout_ms) < 0)
      if (errno != EINTR) line_lost();
    if (wanted.revents & (POLLERR | POLLHUP)) line_lost();
    return wanted.revents & event;
  }

  Descriptor file_;
};

}  // namespace

void Port::discard_input() {
  // Bounded, since a noisy line never falls silent.
  for (int chunk = 0; chunk < 16 && !read({}).empty();) ++chunk;
}

std::optional<Bytes> Port::ask(const Bytes& question, Millis timeout, const FindAnswer& find) {
  discard_input();
  write(question);
  const auto deadline = std::chrono::steady_clock::now() + timeout;
  Bytes received;
  // The last look comes after the deadline, in case it was this thread that was late.
  for (Millis left = timeout; left > Millis();) {
    left = std::chrono::ceil<Millis>(deadline - std::chrono::steady_clock::now());
    const Bytes more = read(left);
    if (more.empty()) std::this_thread::sleep_for(Millis(2));
    std::ranges::copy(more, std::back_inserter(received));
    if (std::optional<Bytes> answer = find(received)) return answer;
  }
  return std::nullopt;
}

std::unique_ptr<Port> open_port(const Path& path, int baud) {
  if (!exists(path))
    throw Failure("{} is not there. Plug it in, or correct its port in booth.toml.", path.string());
  if (!is_character_file(path))
    throw Failure("{} is not a device. Correct its port in booth.toml.", path.string());
  if (::access(path.c_str(), R_OK | W_OK) != 0)
    throw Failure("This user may not use {}. Add the user to the groups dialout and lp.",
                  path.string());
  if (sp_port* port = nullptr; sp_get_port_by_name(canonical(path).c_str(), &port) == SP_OK)
    return std::make_unique<SerialPort>(port, baud);
  return std::make_unique<StreamPort>(path);
}

}  // namespace lastcup
