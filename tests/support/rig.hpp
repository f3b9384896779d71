// The whole kiosk but its window, on a real ledger and a clock that the test turns.
#pragma once

#include <algorithm>
#include <deque>
#include <functional>
#include <thread>

#include "games/pebbles.hpp"
#include "office/pins.hpp"
#include "screens/visitor.hpp"
#include "support/booths.hpp"

namespace lastcup {

inline constexpr const char* kOperatorPin = "246802";
inline constexpr const char* kAttendantPin = "1379";

inline bool holds_words(const Scene& scene, std::string_view words) {
  return std::ranges::any_of(scene.figures, [&](const Figure& figure) {
    const auto* text = std::get_if<Text>(&figure);
    return text && text->words.find(words) != std::string::npos;
  });
}

class Rig {
 public:
  explicit Rig(std::string_view toml = "", Vec canvas = {1280, 720}, bool with_pins = true)
      : booth_(toml), canvas_(canvas) {
    if (with_pins) {
      set_pin(folder(), Role::Operator, kOperatorPin);
      set_pin(folder(), Role::Attendant, kAttendantPin);
    }
    restart();
  }

  void switch_off() {
    kiosk_.reset();
    session_.reset();
  }

  void restart() {
    switch_off();
    session_.emplace(folder(), load_settings(folder()), [this](Range range) {
      if (rigged_.empty()) return draw_(range);
      const int value = rigged_.front();
      rigged_.pop_front();
      return value;
    });
    kiosk_.emplace(*session_);
    frame();
  }

  const BoothFolder& folder() const { return booth_.folder; }
  Kiosk& kiosk() { return *kiosk_; }
  Desk& desk() { return kiosk_->context().desk; }
  Session& session() { return *session_; }
  const Books& books() const { return session_->books(); }
  const Match& match() const { return *books().match; }
  std::string screen() const { return std::string(name_of(kiosk_->screen()->id())); }
  const Scene& scene() const { return scene_; }
  Millis now() const { return now_; }

  /// One frame, without waiting for the disk.
  void hasty_frame(const std::vector<Input>& inputs = {}, Millis elapsed = {}) {
    now_ += elapsed;
    Stamp wall = clock;
    wall.utc += std::chrono::floor<std::chrono::seconds>(now_);
    around_each_frame([&] { scene_ = kiosk_->frame(inputs, {now_, wall}, canvas_); });
  }

  void frame(const std::vector<Input>& inputs = {}, Millis elapsed = {}) {
    hasty_frame(inputs, elapsed);
    session_->wait_for_disk();
    hasty_frame();
  }

  void wait(Millis time) {
    for (; time > Millis(); time -= Millis(200)) frame({}, std::min(time, Millis(200)));
  }

  /// For what another thread does. Gives up after half a minute.
  template <class Condition>
  bool eventually(Condition holds) {
    for (int i = 0; i < 6000 && !holds(); ++i) {
      std::this_thread::sleep_for(Millis(5));
      frame();
    }
    return holds();
  }

  void press(Key key) { frame({Keystroke{key}}); }

  bool offers(const std::string& id) const {
    return std::ranges::count(kiosk_->targets(), id, &Target::id) > 0;
  }

  Vec place_of(const std::string& id) const {
    const auto target = std::ranges::find(kiosk_->targets(), id, &Target::id);
    if (target == kiosk_->targets().end()) throw Failure("{} does not offer \"{}\".", screen(), id);
    return target->box.centre();
  }

  void touch(Touch::Phase phase, int finger, Vec at) { frame({Touch{phase, finger, at}}); }

  template <class... More>
  void tap(const std::string& id, const More&... more) {
    eventually([&] { return offers(id); });  // it may wait for the simulator
    wait(Fingers::kArmingTime);
    const Vec place = place_of(id);
    touch(Touch::Phase::Down, 1, place);
    touch(Touch::Phase::Up, 1, place);
    (tap(more), ...);
  }

  /// Taps each character, then OK.
  void type(std::string_view keys) {
    for (const char key : keys) tap(std::string(1, key));
    tap("ok");
  }

  void slide_along_the_awning() {
    touch(Touch::Phase::Down, 1, {40, 40});
    touch(Touch::Phase::Up, 1, {canvas_.x - 40, 50});
  }

  void unlock(std::string_view pin = kOperatorPin) {
    slide_along_the_awning();
    type(pin);
    await_the_finding();
  }

  void await_the_finding() {
    frame({}, Millis(1));
    while (desk().gate().is_busy()) {
      if (!desk().gate().is_checking()) wait(desk().gate().wait());
      eventually([this] { return !desk().gate().is_checking(); });
      frame();
    }
  }

  void pay(int coins = 4) {
    while (coins-- > 0) {
      const auto [closing, opening] = slot_.pulse();
      frame({closing, opening});
    }
  }

  /// Starts a game on a chosen deal, and waits until it has dropped in.
  void start(const Position& deal) { deal_by(Key::Start, 0, deal); }

  /// The same for the next rung.
  void go_on(const Position& deal) {
    wait(Millis(1200));
    deal_by(Key::Confirm, match().rounds.size(), deal);
  }

  void choose(Move move) {
    tap(fmt::format("pile {}", move.pile));
    for (int taps = 0; taps < 40 && !step_towards(kiosk(), move).starts_with("confirm"); ++taps)
      tap(step_towards(kiosk(), move));
  }

  void play(Move move) {
    choose(move);
    tap(fmt::format("confirm {} {}", move.pile, move.count));
    wait(Millis(1600));
  }

  /// Makes a move in one gesture.
  void drag(Move move) {
    const Sweep sweep = sweep_for(kiosk(), match().round(), move);
    touch(Touch::Phase::Down, 1, sweep.from);
    frame({Touch{Touch::Phase::Move, 1, sweep.to}}, Millis(300));
    touch(Touch::Phase::Up, 1, sweep.to);
    wait(Millis(1600));
  }

  void play_the_rung() {
    while (books().in_play() && !match().between_rungs())
      play(*match().round().game().house_move(match().round().position));
  }

  /// To the end of the climb.
  void play_best() {
    for (play_the_rung(); books().in_play(); play_the_rung()) {
      wait(Millis(1200));
      tap("go on");
      wait(Millis(2200));
    }
  }

  /// Whether any text on the screen holds these words.
  bool says(std::string_view words) const { return holds_words(scene_, words); }

  /// The wall clock when the rig was made.
  Stamp clock = at("2027-06-19");

  using Frame = std::function<void()>;
  std::function<void(const Frame&)> around_each_frame = [](const Frame& frame) { frame(); };

 private:
  void deal_by(Key key, std::size_t rung, const Position& deal) {
    const Rules& rules = session_->settings().ladder.at(rung).rules;
    if (rules.kind == GameKind::Cups) {
      rigged_.assign(deal.begin(), deal.end());
      rigged_.push_front(static_cast<int>(deal.size()));
    } else {
      rigged_ = {static_cast<int>(playable_sizes({rules.pebbles.low, deal[0] - 1}).size())};
    }
    press(key);
    rigged_.clear();
    wait(Millis(2200));
  }

  ScratchBooth booth_;
  Vec canvas_;
  Draw draw_ = seeded_draw(7);
  std::deque<int> rigged_;
  SimulatedSwitch slot_{top_row_key(CoinKeySettings::kFirstKey)};
  std::optional<Session> session_;
  std::optional<Kiosk> kiosk_;
  Millis now_{};
  Scene scene_;
};

}  // namespace lastcup
