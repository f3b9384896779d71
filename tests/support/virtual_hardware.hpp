// A real X server with no window manager, as on a booth, whose monitors, touch panel and keyboard
// encoder are virtual. The two devices speak the protocol of Xorg's inputtest driver.
#pragma once

#include <sys/socket.h>
#include <sys/un.h>

#include <array>

#include "support/process.hpp"
#include "ui/geometry.hpp"

namespace lastcup {

class VirtualDevice {
 public:
  explicit VirtualDevice(const Path& socket) {
    sockaddr_un address{.sun_family = AF_UNIX};
    socket.string().copy(address.sun_path, sizeof address.sun_path - 1);
    if (!eventually([&] {
          return ::connect(socket_, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0;
        }))
      throw Failure("Xorg did not open {}.", socket.string());
    send(Message::Version, std::array<std::uint16_t, 2>{1, 1});
    receive(12);
  }
  VirtualDevice(const VirtualDevice&) = delete;
  VirtualDevice& operator=(const VirtualDevice&) = delete;
  ~VirtualDevice() { ::close(socket_); }

  void key(int code, bool down) const { send(Message::Key, std::array<int, 2>{code, down}); }

  /// `at` is in fractions of the glass.
  void tap(Vec at) const {
    constexpr std::uint32_t kBegin = 18;
    constexpr std::uint32_t kEnd = 20;
    struct Contact {
      std::uint32_t finger = 1;
      std::uint32_t phase = 0;
      std::uint32_t has_unaccelerated = 0;
      std::array<std::uint8_t, 8> axes_given{0b11};
      std::array<double, 128> axes{};
    };
    for (const std::uint32_t phase : {kBegin, kEnd})
      send(Message::Touch, Contact{.phase = phase, .axes = {at.x * 0xFFFF, at.y * 0xFFFF}});
  }

  /// Lets at least this long pass after all that was sent, by the server's clock.
  void rest(std::chrono::milliseconds time) const {
    write(std::array<std::uint32_t, 2>{8, static_cast<std::uint32_t>(Message::Sync)});
    receive(8);
    std::this_thread::sleep_for(time);
  }

 private:
  enum class Message : std::uint32_t { Version = 0, Sync = 1, Key = 5, Touch = 6 };

  template <class Body>
  void send(Message type, const Body& body) const {
    struct Packet {
      std::uint32_t length;
      Message type;
      Body body;
    };
    write(Packet{sizeof(Packet), type, body});
  }

  void write(const auto& bytes) const { ::send(socket_, &bytes, sizeof bytes, MSG_NOSIGNAL); }

  void receive(std::size_t size) const {
    std::array<char, 16> reply{};
    ::recv(socket_, reply.data(), size, MSG_WAITALL);
  }

  int socket_ = ::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
};

/// Sets DISPLAY. The monitor DUMMY0 is on, at 1280 by 720; DUMMY1 and more can be switched on.
class VirtualHardware {
 public:
  VirtualHardware() { use_display_of(server_); }

  const VirtualDevice& panel() const { return panel_; }
  const VirtualDevice& encoder() const { return encoder_; }

  /// `more` goes to xrandr.
  static void switch_on(const std::string& monitor, int width, int height, const Words& more = {}) {
    const std::string mode = fmt::format("{}by{}", width, height);
    Words timings{"xrandr", "--newmode", mode, "60"};
    for (const int length : {width, height})
      for (const int margin : {0, 8, 16, 24}) timings.push_back(std::to_string(length + margin));
    run(timings);
    run({"xrandr", "--addmode", monitor, mode});
    Words words{"xrandr", "--output", monitor, "--mode", mode};
    words.insert(words.end(), more.begin(), more.end());
    if (const Ran ran = run(words); ran.status != 0) throw Failure("{}", ran.err);
  }

 private:
  Words command() const {
    const Path& here = folder_.path();
    replace_file(here / "xorg.conf", fmt::format(R"(
      Section "ServerFlags"
        Option "AutoAddDevices" "false"
        Option "AutoAddGPU" "false"
      EndSection
      Section "Device"
        Identifier "card"
        Driver "dummy"
        VideoRam 64000
      EndSection
      Section "Monitor"
        Identifier "monitor"
        HorizSync 5-200
        VertRefresh 5-200
        Modeline "booth" 60 1280 1288 1296 1304 720 728 736 744
        Option "PreferredMode" "booth"
      EndSection
      Section "Screen"
        Identifier "screen"
        Device "card"
        Monitor "monitor"
        DefaultDepth 24
        SubSection "Display"
          Depth 24
          Modes "booth"
          Virtual 1280 720
        EndSubSection
      EndSection
      Section "InputDevice"
        Identifier "Panel"
        Driver "inputtest"
        Option "SocketPath" "{0}/panel"
        Option "DeviceType" "Touch"
      EndSection
      Section "InputDevice"
        Identifier "Encoder"
        Driver "inputtest"
        Option "SocketPath" "{0}/encoder"
        Option "DeviceType" "Keyboard"
      EndSection
      Section "ServerLayout"
        Identifier "booth"
        Screen "screen"
        InputDevice "Panel" "SendCoreEvents"
        InputDevice "Encoder" "SendCoreEvents"
      EndSection
      )",
                                                 here.string()));
    return {"Xorg",       "-config",    here / "xorg.conf", "-logfile", here / "log",
            "-displayfd", "1",          "-nolisten",        "tcp",      "-noreset",
            "-sharevts",  "-novtswitch"};
  }

  ScratchFolder folder_;
  Process server_{command()};
  // The server waits for each in turn.
  VirtualDevice panel_{folder_.path() / "panel"};
  VirtualDevice encoder_{folder_.path() / "encoder"};
};

}  // namespace lastcup
