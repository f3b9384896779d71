#include "booth/booth.hpp"
#include "booth/offer.hpp"
#include "settings/file.hpp"

namespace lastcup {

void Booth::open_for_business(Money opening_float) {
  if (settings_.is_paid() && !books_.currency) record(CurrencySet{settings_.money.currency.code});
  if (!books_.shift.is_open()) record(ShiftOpened{opening_float});
}

void Booth::take_money(Money amount, Source source) {
  open_for_business();
  if (books_.price != settings_.money.ticket_price) record(PriceSet{settings_.money.ticket_price});
  record(Credited{amount, source});
}

const Match* Booth::find(GameNumber game) const {
  if (books_.match && game == books_.last_game()) return &*books_.match;
  return past_.contains(game) ? &past_.at(game) : nullptr;
}

Verdict Booth::on(const CoinIn& coin) {
  if (settings_.money.payment != Payment::Coins) return Reason::TakesNoCoins;
  take_money(coin.amount, Source::Coin);
  return {};
}

Verdict Booth::on(const Sell& sale) {
  if (!settings_.is_paid()) return Reason::FreePlay;
  if (sale.games > games_for_sale(books_, settings_)) return Reason::TooFewPrizes;
  take_money(settings_.money.ticket_price * sale.games, Source::Attendant);
  return {};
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
  record(Claimed{settling.game, match->vend_begun});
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

Verdict Booth::on(const Refund& refund) {
  if (books_.credit == Money()) return Reason::NoCredit;
  if (refund.reason.empty()) return Reason::NeedsReason;
  record(Refunded{books_.credit, refund.reason});
  return {};
}

Verdict Booth::on(const GiveFreeGame& gift) {
  if (!settings_.is_paid()) return Reason::FreePlay;
  if (gift.reason.empty()) return Reason::NeedsReason;
  record(FreeGameGiven{gift.reason});
  return {};
}

Verdict Booth::on(const VoidGame& voiding) {
  if (!find(voiding.game)) return Reason::NoSuchGame;
  const Match match = *find(voiding.game);
  if (match.voided) return Reason::AlreadyVoid;
  if (match.claimed) return Reason::GameStands;
  if (voiding.reason.empty()) return Reason::NeedsReason;
  const Dealt& dealt = match.dealt;
  open_for_business();
  record(Voided{dealt.game, voiding.reason, dealt.admission, dealt.price,
                match.prize_owed() ? std::optional(dealt.prize->cost) : std::nullopt,
                match.vend_begun});
  return {};
}

Verdict Booth::on(const CountStock& count) {
  record(StockCounted{count.in_box});
  return {};
}

Verdict Booth::on(const AddStock& addition) {
  if (!books_.in_box) return Reason::NotCounted;
  return on(CountStock{*books_.in_box + addition.more});
}

/// Games that were paid for before a price rose in booth.toml are still played at that price.
Verdict Booth::on(const Restarted&) {
  const Money price = settings_.money.ticket_price;
  const Money before = books_.price.value_or(books_.match ? books_.match->dealt.price : Money());
  if (!settings_.is_paid() || before == Money() || before == price) return {};
  if (const Count games = books_.credit / before; games > 0 && price > before) {
    record(CreditExpired{before * games});
    for (Count game = 0; game < games; ++game) record(FreeGameGiven{"Paid for at the old price"});
  }
  record(SettingChanged{"money.ticket_price", price.digits(settings_.money.currency.decimals())});
  record(PriceSet{price});
  return {};
}

Verdict Booth::on(const OpenShift& opening) {
  if (books_.shift.is_open()) record(FloatSet{opening.opening_float});
  open_for_business(opening.opening_float);
  return {};
}

Verdict Booth::on(const CloseShift& closing) {
  if (!books_.shift.is_open()) return Reason::NoShift;
  if (books_.in_play()) return Reason::GameInProgress;
  if (books_.credit > Money()) record(CreditExpired{books_.credit});
  record(ShiftClosed{closing.counted});
  return {};
}

/// A game in progress carries its own terms, so the change applies from the next deal.
Verdict Booth::on(const ChangeSettings& change) {
  if (const std::optional<std::string> objection = objection_to(change.settings, books_))
    return Refusal(Reason::BadSettings, *objection);
  const bool devalues_credit = !change.settings.is_paid() ||
                               change.settings.money.ticket_price > settings_.money.ticket_price;
  if (books_.credit > Money() && settings_.is_paid() && devalues_credit)
    return Reason::StrandsCredit;
  for (const Edit& edit : edits_between(settings_, change.settings))
    record(SettingChanged{edit.key, edit.value});
  settings_ = change.settings;
  if (books_.price && books_.price != settings_.money.ticket_price)
    record(PriceSet{settings_.money.ticket_price});
  return {};
}

}  // namespace lastcup
