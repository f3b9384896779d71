#include "devices/coin_keys.hpp"
#include "support/rig.hpp"

namespace lastcup {
namespace {

/// How many pulses there are in a switch that is closed or open for each millisecond of `wave`.
int pulses_in(const std::string& wave) {
  Debouncer debouncer;
  int pulses = 0;
  char before = '.';
  Millis now{};
  for (const char state : wave + '.') {
    if (state != std::exchange(before, state))
      pulses += debouncer.completes_pulse({{}, state == '#', now});
    ++now;
  }
  return pulses;
}

TEST(Debouncer, CountsOneCoinWhateverItsChatter) {
  const auto chatter = [](unsigned pattern) {
    std::string wave;
    for (unsigned bit = 0; bit < 6; ++bit) wave += (pattern >> bit & 1U) != 0 ? '#' : '.';
    return wave;
  };
  for (unsigned closing = 0; closing < 64; ++closing)
    for (unsigned opening = 0; opening < 64; ++opening) {
      const std::string coin =
          chatter(closing) + std::string(14, '#') + chatter(opening) + std::string(14, '.');
      ASSERT_EQ(pulses_in(coin + coin), 2) << coin;
    }
  EXPECT_EQ(pulses_in("#.#.#.#"), 1);
  EXPECT_EQ(pulses_in("#.#.#........####################"), 1);
  EXPECT_EQ(pulses_in("#.......##.......###"), 0);
  EXPECT_EQ(pulses_in("######......######"), 2);
}

TEST(Debouncer, CountsCoinsAfterTheDisplaysClockHasStartedAgain) {
  Debouncer debouncer;
  int pulses = 0;
  for (const Millis clock : {Millis(0xffff'ff00), Millis(0)})
    for (const SwitchEdge& edge : SimulatedSwitch{.clock = clock}.pulse())
      pulses += debouncer.completes_pulse(edge);
  EXPECT_EQ(pulses, 2);
}

TEST(CoinKeys, AreOnlyThoseThatBringMoney) {
  const auto is_coin = [](const std::string& more, const PressedKey& pressed, bool typing = false) {
    const ScratchBooth booth(kCoinBooth + more);
    return is_coin_switch(pressed, load_settings(booth.folder), typing);
  };
  const PhysicalKey five = top_row_key(5, "Encoder");
  EXPECT_TRUE(is_coin("", {five}, true));
  EXPECT_FALSE(is_coin("", {top_row_key(6)}));
  EXPECT_FALSE(is_coin("", {.key = five, .for_this_window = false}));
  EXPECT_TRUE(is_coin("", {.key = five, .shifted = true})) << "a French keyboard's 5";
  EXPECT_FALSE(is_coin("", {.key = five, .shifted = true}, true));
  const std::string named = "[coin_keys]\ndevice = 'Encoder'";
  EXPECT_TRUE(is_coin(named, {.key = five, .shifted = true, .for_this_window = false}, true));
  EXPECT_FALSE(is_coin(named, {top_row_key(5, "Keyboard")}));
  EXPECT_FALSE(is_coin_switch({five}, {}, false)) << "a free booth";
}

}  // namespace
}  // namespace lastcup
