// What becomes of a game after it is played, and the prizes in the box.
#include "booth/booth.hpp"
#include "booth/offer.hpp"

namespace lastcup {

const Match* Booth::find(GameNumber game) const {
  if (books_.match && game == books_.last_game()) return &*books_.match;
  return past_.contains(game) ? &past_.at(game) : nullptr;
}

Verdict Booth::on(const HandOut& handover) {
  const Match* match = find(handover.game);
  if (match && match->prize_owed() && match->vend_begun) return Reason::VendInDoubt;
  return on(SettleVend{handover.game});
}

Verdict Booth::on(const SettleVend& settling) {
  const Match* match = find(settling.game);
  if (!match) return Reason::NoSuchGame;
  if (match->claimed) return Reason::AlreadyHandedOut;
  if (!match->prize_owed()) return Reason::NoPrizeOwed;
  record(Claimed{settling.game, match->vend_begun, match->shelf()});
  return {};
}

Verdict Booth::on(const DispenserReady& dispenser) {
  dispenser_ready_ = dispenser.ready;
  return {};
}

Verdict Booth::on(const Vended& vended) { return on(SettleVend{vended.game}); }

Verdict Booth::on(const CheckStreak&) {
  if (books_.longest_streak > 0) record(StreakChecked{});
  return {};
}

Verdict Booth::on(const VoidGame& voiding) {
  if (!find(voiding.game)) return Reason::NoSuchGame;
  const Match match = *find(voiding.game);
  if (match.voided) return Reason::AlreadyVoid;
  if (match.claimed) return Reason::GameStands;
  if (voiding.reason.empty()) return Reason::NeedsReason;
  const Dealt& dealt = match.dealt;
  Voided voided{.game = dealt.game,
                .reason = voiding.reason,
                .admission = dealt.admission,
                .price = dealt.price,
                .settles_a_vend = match.vend_begun,
                .ticket = dealt.ticket};
  if (match.prize_owed()) {
    voided.withdrawn_prize = match.prize()->cost;
    voided.shelf = match.shelf();
  }
  open_for_business();
  record(std::move(voided));
  return {};
}

Verdict Booth::on(const CountStock& count) {
  const std::vector<StockLine> lines = stock_lines(books_, settings_);
  if (count.line >= lines.size()) return Reason::NoSuchPrize;
  record(StockCounted{count.in_box, lines[count.line].shelf, lines[count.line].item.name});
  return {};
}

Verdict Booth::on(const AddStock& addition) {
  const std::vector<StockLine> lines = stock_lines(books_, settings_);
  if (addition.line >= lines.size()) return Reason::NoSuchPrize;
  if (!lines[addition.line].stock.in_box) return Reason::NotCounted;
  return on(CountStock{*lines[addition.line].stock.in_box + addition.more, addition.line});
}

}  // namespace lastcup
