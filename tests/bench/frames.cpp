// Frame times of the busiest screens, unthrottled, on a virtual display.
//   ./run bench frames [WIDTHxHEIGHT [PEER]]
// PEER is a program to run on the same display before and after, for a ratio from one run.
#include "display/window.hpp"
#include "support/rig.hpp"
#include "support/stopwatch.hpp"
#include "support/timing.hpp"

namespace lastcup {
namespace {

void time_frames(const char* name, Rig& rig, KioskWindow& window, bool playing) {
  Visitors visitors({{.player = {}}}, seeded_draw(1), Millis(600));
  std::vector<double> times;
  int idle = 0;
  while (times.size() < 400) {
    const std::vector<Input> inputs =
        playing ? visitors.act(rig.kiosk(), rig.now()) : std::vector<Input>();
    bool drew = false;
    const double time = milliseconds_for([&] {
      rig.hasty_frame(inputs, Millis(16));
      drew = window.show(rig.scene());
    });
    if (drew) times.push_back(time);
    idle += !drew;
  }
  fmt::print("{:<8} frame ms: median {:.1f}, p99 {:.1f}; {} frames needed no drawing\n", name,
             percentile(times, 50), percentile(times, 99), idle);
}

void time_screens() {
  const std::string full_table =
      std::string(kCoinBooth) + "ticket_price = 2\n[game]\nstacks = 5\ncups = 11\nlifelines = 3";
  std::optional<Rig> rig;
  std::optional<KioskWindow> window;
  fmt::print("first frame after {:.0f} ms\n", milliseconds_for([&] {
               window.emplace(std::nullopt);
               rig.emplace(full_table, window->canvas(), false);
               rig->pay(8);
               window->show(rig->scene());
             }));
  time_frames("attract", *rig, *window, false);
  rig->press(Key::Start);
  time_frames("play", *rig, *window, true);
  rig->wait(Millis(2000));
  rig->play_best();
  time_frames("win", *rig, *window, false);
}

}  // namespace
}  // namespace lastcup

int main(int argc, char** argv) {
  // Static, to outlive the connections that SFML closes at exit.
  static const lastcup::VirtualDisplay display(argc > 1 ? argv[1] : "1920x1080");
  if (argc > 2) lastcup::run_peer(argv[2]);
  lastcup::time_screens();
  if (argc > 2) lastcup::run_peer(argv[2]);
}
