// What the size of the ledger costs.
//   ./run bench ledger [GAMES...]      default: 0 100000 1000000, which takes 8 GB of TMPDIR
#include <list>

#include "session/session.hpp"
#include "support/fair.hpp"
#include "support/timing.hpp"

int main(int argc, char** argv) {
  using namespace lastcup;
  Words sizes = start_timing(argc, argv);
  if (sizes.empty()) sizes = {"0", "100000", "1000000"};
  std::list<ScratchBooth> booths;
  for (const std::string& size : sizes) {
    const BoothFolder& folder = booths.emplace_back(kCoinBooth).folder;
    fill_ledger(folder, std::stol(size));
    fmt::print("{} games: {} KB\n", size, file_size(folder.ledger()) >> 10U);

    for (const char* command : {"report", "audit", "export", "backup"})
      time_job(fmt::format("{}/{}", size, command), 1, [&folder, command](benchmark::State& state) {
        time_program(state, {LASTCUP_KIOSK, command, "--booth", folder.path});
      });
    time_job(size + "/opening the books", 15, [&folder](benchmark::State& state) {
      while (state.KeepRunning()) Session(folder, load_settings(folder), entropy_draw());
    });
    time_job(size + "/committing a move", 1, [&folder](benchmark::State& state) {
      Fair fair(folder);
      LedgerWriter writer(folder.ledger());
      while (state.KeepRunning()) writer.append(fair.next_commit(), fair.clock());
    })->Iterations(600);
  }
  benchmark::RunSpecifiedBenchmarks();
}
