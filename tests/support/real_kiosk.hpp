// The real kiosk program, worked from the outside.
#pragma once

#include "ledger/reader.hpp"
#include "support/process.hpp"
#include "support/rig.hpp"

namespace lastcup {

inline Words kiosk(const ScratchBooth& booth, Words words = {}) {
  words.insert(words.begin(), LASTCUP_KIOSK);
  words.insert(words.end(), {"--booth", booth.folder.path});
  return words;
}

inline Books books_of(const ScratchBooth& booth) {
  return LedgerReader(booth.folder.ledger()).books();
}

/// Drops coins until one registers, which shows that the window is up.
inline bool insert_coin(const ScratchBooth& booth) {
  const Money before = books_of(booth).totals.cash_in;
  return eventually([&] {
    run({"xdotool", "key", "5", "sleep", "0.1"});
    return books_of(booth).totals.cash_in > before;
  });
}

inline void click(Vec at) {
  run({"xdotool", "mousemove", fmt::format("{:.0f}", at.x), fmt::format("{:.0f}", at.y), "click",
       "1", "sleep", "0.4"});
}

}  // namespace lastcup
