// What the size of the ledger costs.
//   ./run bench ledger [GAMES...]      default: 0 100000 1000000, which takes 3 GB of TMPDIR
#include <algorithm>

#include "booth/booth.hpp"
#include "ledger/writer.hpp"
#include "session/session.hpp"
#include "support/booths.hpp"
#include "support/process.hpp"
#include "support/stopwatch.hpp"

namespace lastcup {
namespace {

/// Visitors at 80 an hour, in shifts of 400 games. Nobody collects a prize.
class Fair {
 public:
  explicit Fair(const BoothFolder& folder)
      : booth_(LedgerReader(folder.ledger()).books(), load_settings(folder)) {}

  Stamp clock() const { return clock_; }

  std::vector<Entry> next_commit() {
    const Books& books = booth_.books();
    const Rules& rules = booth_.settings().rules;
    if (books.in_play())
      return send(
          Play{choose_move({.slip = 0.1}, books.match->game(), books.match->position, draw_)});
    if (books.credit > Money()) return send(Start::drawn(rules, draw_));
    if (books.shift.is_open() && books.totals.games % 400 == 0)
      return send(CloseShift{books.shift.expected()});
    clock_.utc += std::chrono::seconds(45);
    return send(Sell{});
  }

  Count games() const { return booth_.books().totals.games; }

 private:
  std::vector<Entry> send(const Event& event) { return booth_.handle(event, clock_).entries; }

  Booth booth_;
  Draw draw_ = seeded_draw(1);
  Stamp clock_ = at("2027-01-01");
};

void fill(const BoothFolder& folder, Count games) {
  Fair fair(folder);
  LedgerWriter writer(folder.ledger());
  while (fair.games() < games) {
    std::vector<Entry> entries;
    for (const Count until = std::min(games, fair.games() + 80); fair.games() < until;)
      std::ranges::move(fair.next_commit(), std::back_inserter(entries));
    writer.append(entries, fair.clock());
  }
}

void time_command(const BoothFolder& folder, const std::string& command) {
  Process process({"sh", "-c", R"(exec "$0" "$1" --booth "$2" >/dev/null)", LASTCUP_KIOSK, command,
                   folder.path});
  int status = 0;
  const double time = milliseconds_for([&] { status = process.wait(); });
  fmt::print("  {:<7} {:9.2f} s {:5} MB, exit {}\n", command, time / 1000,
             process.peak_memory_kb() / 1024, status);
}

}  // namespace
}  // namespace lastcup

int main(int argc, char** argv) {
  using namespace lastcup;
  const Words sizes = argc > 1 ? Words(argv + 1, argv + argc) : Words{"0", "100000", "1000000"};
  const std::vector<ScratchBooth> booths(sizes.size());
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    const BoothFolder& folder = booths[i].folder;
    replace_file(folder.settings(), kCoinBooth);
    fill(folder, std::stol(sizes[i]));
    fmt::print("{} games, {} MB\n", sizes[i], file_size(folder.ledger()) >> 20U);
    for (const char* command : {"report", "audit", "export"}) time_command(folder, command);
  }

  // The ledgers take turns, so that the machine's moods fall on all alike.
  std::vector<std::vector<double>> starts(sizes.size());
  std::vector<std::vector<double>> commits(sizes.size());
  for (int round = 0; round < 15; ++round)
    for (std::size_t i = 0; i < sizes.size(); ++i) {
      const BoothFolder& folder = booths[i].folder;
      starts[i].push_back(
          milliseconds_for([&] { return Session(folder, load_settings(folder), entropy_draw()); }));
      Fair fair(folder);
      LedgerWriter writer(folder.ledger());
      for (int move = 0; move < 40; ++move)
        commits[i].push_back(
            milliseconds_for([&] { writer.append(fair.next_commit(), fair.clock()); }));
    }
  for (std::size_t i = 0; i < sizes.size(); ++i)
    fmt::print("{:>8} games: start-up {:.2f} ms, a move {:.3f} ms\n", sizes[i],
               percentile(starts[i], 50), percentile(commits[i], 50));
}
