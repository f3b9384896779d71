#include "office/backup.hpp"
#include "support/fair.hpp"
#include "support/real_kiosk.hpp"

namespace lastcup {
namespace {

TEST(MendingWindow, HoldsCoinsUntilTheBoothOpens) {
  const VirtualDisplay display("800x480");
  const ScratchBooth booth(kCoinBooth);
  fill_ledger(booth.folder, 1);
  back_up_running(booth.folder);
  std::filesystem::remove(booth.folder.ledger());

  const Process program(kiosk(booth, {"--explain-on-screen"}));
  // The coin that follows the key that mends the books drops before the key that opens the booth.
  ASSERT_TRUE(eventually([&] {
    run({"xdotool", "key", "Return", "5", "sleep", "0.3"});
    return exists(booth.folder.ledger());
  }));
  EXPECT_TRUE(eventually([&] {
    run({"xdotool", "key", "Return", "sleep", "0.3"});
    return books_of(booth).totals.cash_in > cents(100);
  }));
}

}  // namespace
}  // namespace lastcup
