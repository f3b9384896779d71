// The slowest frame of each screen, its opening included, on a walk through the whole kiosk.
//   ./run bench screens [WIDTHxHEIGHT]
#include <map>

#include "display/window.hpp"
#include "support/fair.hpp"
#include "support/process.hpp"
#include "support/rig.hpp"
#include "support/stopwatch.hpp"

namespace lastcup {
namespace {

struct Trial {
  const char* name;
  const char* game;
  Count games_in_the_ledger;
};

constexpr std::array kTrials{
    Trial{"usual", "", 400}, Trial{"10x games", "lifelines = 2", 4000},
    Trial{"100x, 7x15", "stacks = [1, 7]\ncups = [1, 15]\nlifelines = 9", 40'000},
    Trial{"63 pebbles", "kind = 'pebbles'\npebbles = [11, 63]\nlifelines = 9", 4000}};

void play_until(Rig& rig, const std::string& screen, const Player& player) {
  Visitors visitors({{.player = player}}, seeded_draw(1), Millis(300));
  while (rig.screen() != screen) rig.frame(visitors.act(rig.kiosk(), rig.now()), Millis(250));
}

void walk_as_a_player(Rig& rig) {
  rig.wait(Millis(3000));
  rig.tap("rules", "back");
  play_until(rig, "win", {});
  rig.wait(Millis(2000));
  play_until(rig, "loss", {.slip = 1});
  rig.tap("review", "done");
}

void walk_as_the_operator(Rig& rig) {
  rig.unlock();
  const auto visit = [&](const auto&... taps) {
    rig.tap(taps...);
    while (rig.screen() != "console") rig.tap(rig.offers("Leave") ? "Leave" : "back");
  };
  visit("Counter");
  visit("Dashboard", "Money", "All shifts", "By shift", "Win rate", "By stacks", "Games");
  visit("Pricing", "dearer", "rungs");
  visit("Prizes", "count 0");
  visit("Replay or void", "later move", "Earlier game", "Void", "Another reason");
  visit("Tests", "Touch and sound");
  visit("Tests", "Devices");
  visit("PINs", "Set the attendant's");
  visit("Settings", "Payment", "Kiosk", "Game", "First move", "A coin toss", "save");
  visit("Guided set-up", "next 0", "count 0", "9", "ok", "next 1", "next 2", "Young players",
        "All ages");
  visit("Shift", "Count and close", "1", "ok", "Close it");
}

/// The lesson and the lab are for free play.
void walk_as_a_learner(Rig& rig) {
  Settings free = rig.session().settings();
  free.money.payment = Payment::Free;
  rig.session().change_settings(rig.session().settings(), free);
  rig.tap("back");
  if (rig.offers("lab")) rig.tap("lab", "lab.deal_10000", "home", "lesson", "pile 0");
}

std::map<std::string, double> slowest_frames(KioskWindow& window, const Trial& trial) {
  Rig rig(fmt::format("{}ticket_price = 2\n[game]\n{}", kCoinBooth, trial.game), window.canvas());
  rig.switch_off();
  fill_ledger(rig.folder(), trial.games_in_the_ledger);

  std::map<std::string, double> slowest;
  slowest["(start-up)"] = milliseconds_for([&] {
    rig.restart();
    window.show(rig.scene());
  });
  rig.around_each_frame = [&](const Rig::Frame& frame) {
    const double time = milliseconds_for([&] {
      frame();
      window.show(rig.scene());
    });
    slowest[rig.screen()] = std::max(slowest[rig.screen()], time);
  };
  rig.wait(Millis(2000));
  if (rig.screen() == "win") rig.tap("done");
  walk_as_a_player(rig);
  walk_as_the_operator(rig);
  walk_as_a_learner(rig);
  return slowest;
}

}  // namespace
}  // namespace lastcup

int main(int argc, char** argv) {
  using namespace lastcup;
  // Static, to outlive the connections that SFML closes at exit.
  static const VirtualDisplay display(argc > 1 ? argv[1] : "1920x1080");
  std::map<std::string, std::string> rows;
  std::string head;
  for (const Trial& trial : kTrials) {
    KioskWindow window(std::nullopt);  // a new one, with nothing cached
    head += fmt::format("{:>12}", trial.name);
    for (const auto& [screen, time] : slowest_frames(window, trial))
      rows[screen] = fmt::format("{:<{}}{:12.1f}", rows[screen], head.size() - 12, time);
  }
  fmt::print("{:<14}{}\n", "Slowest, ms", head);
  for (const auto& [screen, times] : rows) fmt::print("{:<14}{}\n", screen, times);
}
