// The booth's firmware: it answers each event with the entries to record. It has no clock, no
// source of chance and no I/O. Its books run ahead of the disk, so screens show nothing from them.
#pragma once

#include <map>

#include "books/books.hpp"
#include "booth/events.hpp"
#include "booth/refusal.hpp"

namespace lastcup {

struct Reply {
  /// To be committed together.
  std::vector<Entry> entries;
  /// Theirs: the clock's reading, as the operator has corrected it.
  Stamp stamp;
  Verdict refusal;
};

class Booth {
 public:
  /// How long a game that a restart interrupted waits for its player.
  static constexpr Millis kResumedPatience = std::chrono::minutes(5);

  Booth(Books books, Settings settings);

  Reply handle(const Event& event, Stamp reading);

  /// Tells it of an earlier game, before an event that names that game. The disk may be behind,
  /// so what the booth has itself seen of the game counts first.
  void recall(const Match& match) { past_.try_emplace(match.dealt.game, match); }
  /// For when the disk has caught up.
  void forget_the_past() { past_.clear(); }
  Stamp corrected(Stamp reading) const;

  const Books& books() const { return books_; }
  const Settings& settings() const { return settings_; }
  /// Until the game in play is given up as abandoned.
  Millis time_left() const;

 private:
  // booth.cpp: games.
  Verdict on(const Start& start);
  Verdict on(const ChooseStarter& choice);
  Verdict on(const Play& play);
  Verdict on(const ClearWin&);
  Verdict on(const Touched&);
  Verdict on(const Waited& waited);
  Verdict on(const GoOn& next);
  Verdict on(const StopClimbing&);
  void begin_round(Entry deal);
  void let_the_house_answer();
  void finish();

  // till.cpp: money and shifts.
  Verdict on(const CoinIn& coin);
  Verdict on(const Sell& sale);
  Verdict on(const UndoSale&);
  Verdict on(const Pause& pause);
  Verdict on(const Refund& refund);
  Verdict on(const GiveFreeGame& gift);
  Verdict on(const OpenShift& opening);
  Verdict on(const CountTill& count);
  Verdict on(const CloseShift& closing);
  Verdict on(const Restarted&);
  Verdict on(const ChangeSettings& change);
  void open_for_business(Money opening_float = {});
  void take_coin(Money amount);
  void buy_tickets(const Tariff& tariff);
  void charge_for(Dealt& dealt);

  // prizes.cpp
  Verdict on(const HandOut& handover);
  Verdict on(const SettleVend& settling);
  Verdict on(const DispenserReady& dispenser);
  Verdict on(const Vended& vended);
  Verdict on(const CheckStreak&);
  Verdict on(const VoidGame& voiding);
  Verdict on(const CountStock& count);
  Verdict on(const AddStock& addition);
  const Match* find(GameNumber game) const;

  // clock.cpp
  Verdict on(const CorrectClock& correction);
  void notice_a_mended_clock(Stamp reading);

  // acceptor.cpp
  Verdict on(const AcceptorPolled& polled);

  void record(Entry entry);

  Books books_;
  Settings settings_;
  std::map<GameNumber, Match> past_;
  Count shift_at_start_ = books_.shift.number;
  bool resumed_;
  bool dispenser_ready_ = false;
  Millis untouched_{};
  Millis thinking_{};
  // Those of the event in hand.
  Stamp stamp_;
  std::vector<Entry> entries_;
};

}  // namespace lastcup
