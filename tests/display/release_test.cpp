// However the real program ends, the slot is shut and no dispenser runs.
#include "base/folder.hpp"
#include "support/workbench.hpp"

namespace lastcup {
namespace {

class Release : public testing::Test {
 protected:
  Words command(Words words = {}) const {
    words.insert(words.begin(), LASTCUP_KIOSK);
    words.insert(words.end(), {"--booth", booth.folder.path});
    return words;
  }

  bool comes_to_take_coins() {
    return eventually([&] {
      return board.with([](auto& firmware) { return firmware.closed[2]; }) &&
             acceptor.with(std::mem_fn(&AcceptorFirmware::takes_coins));
    });
  }

  bool comes_to_rest() {
    return eventually([&] {
      return board.with([](auto& firmware) { return firmware.closed == std::array<bool, 9>(); }) &&
             !acceptor.with(std::mem_fn(&AcceptorFirmware::takes_coins));
    });
  }

  void start_the_dispensers() {
    board.with([](auto& firmware) { firmware.closed[1] = firmware.closed[3] = true; });
  }

  Emulator<RelayFirmware> board;
  Emulator<AcceptorFirmware> acceptor;
  ScratchBooth booth{
      fmt::format("{}[relay]\nport = '{}'\nprize = 1\nlockout = 2\nconsolation = 3\n[cctalk]\nport "
                  "= '{}'\ncoins = [0.25]",
                  kCoinBooth, board.port(), acceptor.port())};
};

TEST_F(Release, FollowsAHangUpACrashAndAKill) {
  const VirtualDisplay display("800x480");
  const rlimit no_core{};
  ::setrlimit(RLIMIT_CORE, &no_core);
  std::signal(SIGHUP, SIG_DFL);  // the tests may be running under nohup
  for (const int signal : {SIGHUP, SIGSEGV, SIGABRT, SIGKILL}) {
    Process program(command());
    ASSERT_TRUE(comes_to_take_coins()) << program.err();
    start_the_dispensers();
    EXPECT_EQ(program.stop(signal), signal == SIGHUP ? 0 : 128 + signal);
    ASSERT_TRUE(comes_to_rest()) << signal;
  }
}

TEST_F(Release, FollowsTheLossOfTheXServer) {
  std::optional<VirtualDisplay> display("800x480");
  Process program(command());
  ASSERT_TRUE(comes_to_take_coins()) << program.err();
  display.reset();
  EXPECT_NE(program.wait(), 0);
  EXPECT_TRUE(comes_to_rest());
}

TEST_F(Release, IsACommandForTheServiceThatLeavesARunningBoothAlone) {
  start_the_dispensers();
  acceptor.with([](auto& firmware) { firmware = {.enabled = 1, .master_enabled = true}; });
  {
    const FolderLock running(booth.folder);
    EXPECT_EQ(run(command({"release"})).status, 1);
    EXPECT_TRUE(board.with([](auto& firmware) { return firmware.closed[1]; }));
  }
  EXPECT_EQ(run(command({"release"})).status, 0);
  EXPECT_TRUE(comes_to_rest());
}

}  // namespace
}  // namespace lastcup
