// Coin switches and typing, through a real X server.
#include "display/window.hpp"
#include "support/real_kiosk.hpp"
#include "support/virtual_hardware.hpp"

namespace lastcup {
namespace {

/// A coin booth's console, which takes its keys from a window.
class Typist : public testing::Test {
 protected:
  Typist() {
    share_a_display();
    window_.emplace(Vec{320, 200});
    rig_.unlock();
  }
  ~Typist() override { run({"setxkbmap", "us"}); }

  /// Presses keys, given by their codes, and then Enter. Returns whether the answer was taken.
  bool answer(const char* layout, Words keys) {
    run({"setxkbmap", layout});
    keys.insert(keys.begin(), {"xdotool", "key"});
    keys.emplace_back("Return");
    run(keys);
    const std::string question = rig_.screen();
    EXPECT_TRUE(eventually([&] {
      const std::vector<Input> inputs =
          window_->poll(std::bind_front(&Kiosk::is_switch, &rig_.kiosk())).inputs;
      rig_.frame(inputs);
      return std::ranges::any_of(inputs, [](const Input& input) {
        const auto* key = std::get_if<Keystroke>(&input);
        return key && key->key == Key::Enter;
      });
    }));
    return rig_.screen() != question;
  }

  Rig rig_{kCoinBooth};

 private:
  std::optional<KioskWindow> window_;
};

// The codes of keys, by their place.
constexpr const char* kCoin = "14";
constexpr const char* kShiftAndFive = "50+14";

TEST_F(Typist, NeverTypesACoinAndNeverDropsAKey) {
  rig_.tap("Prizes", "count 0");
  EXPECT_TRUE(answer("us", {"4", "0", kCoin}));
  EXPECT_EQ(rig_.books().stock[0].in_box, 40);
  EXPECT_EQ(rig_.books().credit, cents(25));
  rig_.tap("count 0");
  EXPECT_TRUE(answer("us", {"6", kShiftAndFive, "KP_5"}));
  EXPECT_EQ(rig_.books().stock[0].in_box, 655);
  EXPECT_EQ(rig_.books().credit, cents(25));
  rig_.tap("count 0");
  EXPECT_FALSE(answer("us", {"1", "period", "2"}));
  EXPECT_FALSE(answer("us", {"BackSpace", "BackSpace", "x", "2"}));
  EXPECT_EQ(rig_.books().stock[0].in_box, 655);
}

TEST_F(Typist, TypesAmountsOnAFrenchKeyboard) {
  rig_.pay();
  rig_.desk().submit(OpenShift{});
  rig_.frame();
  rig_.tap("Shift");
  int units = 10;
  // The point, with Shift and without, and the comma.
  for (const char* mark : {"50+59", "59", "58"}) {
    rig_.tap("Correct the float");
    ++units;
    const std::string digit = fmt::format("50+{}", units - 1);
    EXPECT_TRUE(answer("fr", {"50+10", digit, mark, kShiftAndFive, "50+19"}));
    EXPECT_EQ(rig_.books().shift.opening_float, cents(units * 100 + 50));
  }
  EXPECT_EQ(rig_.books().credit, cents(100));
}

TEST_F(Typist, KeepsAnAccentThoughACoinDropsAfterItsDeadKey) {
  rig_.tap("Settings", "Prices", "Prize");
  EXPECT_TRUE(answer("fr", {"34", kCoin, "26", "50+34", "31", "11"}));
  rig_.tap("back", "Save them");
  EXPECT_EQ(load_settings(rig_.folder()).ladder[0].prize->name, "êïé");
  EXPECT_EQ(rig_.books().credit, cents(25));
}

TEST(CoinSwitch, CountsShortPulsesOnceAndNoSpikesWhileTheKioskIsStalled) {
  const VirtualHardware hardware;
  const ScratchBooth booth(std::string(kCoinBooth) + "[coin_keys]\nkey_6 = 1.00\nkey_7 = 100.00");
  set_pin(booth.folder, Role::Operator, kOperatorPin);
  const Process program(kiosk(booth));
  ASSERT_TRUE(insert_coin(booth));
  const VirtualDevice& encoder = hardware.encoder();
  const auto hold_until_counted = [&](Money at_least) {
    encoder.key(top_row_key(7).code, true);
    EXPECT_TRUE(eventually([&] { return books_of(booth).credit >= at_least; }));
    encoder.key(top_row_key(7).code, false);
    return books_of(booth).credit;
  };
  const Money before = hold_until_counted(cents(10'000));

  ::kill(program.id(), SIGSTOP);
  for (int coin = 0; coin < 20; ++coin) {
    for (const bool closed : {true, false}) {
      encoder.key(top_row_key(6).code, closed);
      encoder.rest(Millis(20));
    }
  }
  for (int spike = 0; spike < 3; ++spike) {
    for (const bool closed : {true, false}) encoder.key(top_row_key(5).code, closed);
    encoder.rest(Millis(20));
  }
  ::kill(program.id(), SIGCONT);
  const Money taken = hold_until_counted(before + cents(10'000)) - before - cents(10'000);
  EXPECT_GE(taken, cents(2000));
  // A busy machine can stretch a spike into a true pulse, but hardly all of them.
  EXPECT_LT(taken, cents(2075));
}

}  // namespace
}  // namespace lastcup
