// Ledgers of any size.
#pragma once

#include <algorithm>

#include "booth/booth.hpp"
#include "ledger/reader.hpp"
#include "ledger/writer.hpp"
#include "support/booths.hpp"

namespace lastcup {

/// Visitors at 80 an hour, in shifts of 400 games. Nobody collects a prize.
class Fair {
 public:
  explicit Fair(const BoothFolder& folder)
      : booth_(LedgerReader(folder.ledger()).books(), load_settings(folder)) {}

  Stamp clock() const { return clock_; }

  std::vector<Entry> next_commit() {
    const Books& books = booth_.books();
    const Rules& rules = booth_.settings().ladder[0].rules;
    if (books.in_play())
      return send(Play{choose_move({.slip = 0.1}, books.match->round().game(),
                                   books.match->round().position, draw_)});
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

/// The games of one commit share its time.
inline void fill_ledger(const BoothFolder& folder, Count games, Count games_a_commit = 80) {
  Fair fair(folder);
  LedgerWriter writer(folder.ledger());
  while (fair.games() < games) {
    std::vector<Entry> entries;
    for (const Count until = std::min(games, fair.games() + games_a_commit); fair.games() < until;)
      std::ranges::move(fair.next_commit(), std::back_inserter(entries));
    writer.append(entries, fair.clock());
  }
}

}  // namespace lastcup
