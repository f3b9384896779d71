#pragma once

#include "booth/booth.hpp"
#include "ledger/reader.hpp"
#include "ledger/writer.hpp"
#include "support/booths.hpp"

namespace lastcup {

/// A booth wired straight to its ledger, with no screens and no thread.
class Till {
 public:
  explicit Till(std::string_view toml = kCoinBooth) : scratch_(toml) { restart(); }

  void restart() {
    shut();
    writer_.emplace(folder().ledger());
    booth_.emplace(writer_->books(), load_settings(folder()));
  }
  void shut() { writer_.reset(); }

  const BoothFolder& folder() const { return scratch_.folder; }
  const Booth& booth() const { return *booth_; }
  const Books& books() const { return writer_->books(); }
  const Match& match() const { return *books().match; }
  LedgerReader read() const { return LedgerReader(folder().ledger()); }

  /// True unless it was refused.
  bool send(const Event& event) {
    std::visit(
        [this](const auto& each) {
          if constexpr (requires { each.game; })
            if (const std::optional<Match> match = read().match(each.game)) booth_->recall(*match);
        },
        event);
    const Reply reply = booth_->handle(event, clock);
    if (!reply.entries.empty()) writer_->append(reply.entries, reply.stamp);
    booth_->forget_the_past();
    return !reply.refusal;
  }

  bool start(const Position& deal, std::optional<Side> starter = Side::Player) {
    return send(Start{deal, starter, fmt::format("{:06}", 700'000 + books().last_game())});
  }

  void play_best() {
    while (books().in_play())
      send(Play{*match().round().game().house_move(match().round().position)});
  }

  /// Pays for a game and plays it as well as it can be played.
  void sell_and_play(const Position& deal) {
    send(Sell{});
    start(deal);
    play_best();
  }

  Stamp clock = at("2027-06-19");

 private:
  ScratchBooth scratch_;
  std::optional<LedgerWriter> writer_;
  std::optional<Booth> booth_;
};

inline const Position kWinnable{3, 3, 4};
inline const Position kHopeless{3, 3, 3};

}  // namespace lastcup
