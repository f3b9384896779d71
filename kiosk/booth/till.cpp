// The booth's money: coins, sales, refunds and shifts.
#include "booth/booth.hpp"
#include "booth/offer.hpp"
#include "settings/file.hpp"

namespace lastcup {

void Booth::open_for_business(Money opening_float) {
  if (settings_.is_paid() && !books_.currency) record(CurrencySet{settings_.money.currency.code});
  if (!books_.shift.is_open()) record(ShiftOpened{opening_float});
}

void Booth::take_coin(Money amount) {
  open_for_business();
  if (books_.price != settings_.money.ticket_price) record(PriceSet{settings_.money.ticket_price});
  record(Credited{amount, Source::Coin});
}

/// Turns the coins in hand into as many games as they buy.
void Booth::buy_tickets(const Tariff& tariff) {
  if (const int games = tariff.games_for(books_.loose_credit());
      games > 0 && tariff.single > Money())
    record(TicketsBought{tariff.prices_of(games)});
}

void Booth::charge_for(Dealt& dealt) {
  const Tariff tariff = settings_.money.tariff();
  const Money coins = books_.loose_credit();
  // Coins stay loose unless they earn a bonus, so that more of them can still add up to one.
  if (books_.tickets.empty() && tariff.single * tariff.games_for(coins) > coins)
    buy_tickets(tariff);
  if (books_.tickets.empty() && coins < tariff.single) record(Sold{{tariff.single}});  // on trust
  dealt.price = books_.tickets.empty() ? tariff.single : books_.tickets.front().price;
  if (!books_.tickets.empty()) dealt.ticket = books_.tickets.front().tender;
}

Verdict Booth::on(const CoinIn& coin) {
  if (settings_.money.payment != Payment::Coins) return Reason::TakesNoCoins;
  take_coin(coin.amount);
  return {};
}

Verdict Booth::on(const Sell& sale) {
  if (!settings_.is_paid()) return Reason::FreePlay;
  if (sale.games > games_for_sale(books_, settings_)) return Reason::TooFewPrizes;
  if (sale.games < 1 || sale.games + std::ssize(books_.tickets) > kMostGamesInASale)
    return Reason::TooManyGames;
  open_for_business();
  const Tariff tariff = sale.tender == Tender::Wristband ? Tariff() : settings_.money.tariff();
  record(Sold{tariff.prices_of(sale.games), sale.tender});
  return {};
}

Verdict Booth::on(const UndoSale&) {
  if (!books_.last_sale) return Reason::NoSaleToUndo;
  record(SaleUndone{*books_.last_sale});
  return {};
}

Verdict Booth::on(const Pause& pause) {
  if (books_.paused != pause.paused) record(PauseSet{pause.paused});
  return {};
}

Verdict Booth::on(const Refund& refund) {
  if (!books_.has_credit()) return Reason::NoCredit;
  if (refund.reason.empty()) return Reason::NeedsReason;
  record(Refunded{books_.credit, refund.reason, books_.credit_by_card()});
  return {};
}

Verdict Booth::on(const GiveFreeGame& gift) {
  if (!settings_.is_paid()) return Reason::FreePlay;
  if (gift.reason.empty()) return Reason::NeedsReason;
  record(FreeGameGiven{gift.reason});
  return {};
}

Verdict Booth::on(const OpenShift& opening) {
  if (books_.shift.is_open()) record(FloatSet{opening.opening_float});
  open_for_business(opening.opening_float);
  return {};
}

Verdict Booth::on(const CountTill& count) {
  if (!books_.shift.is_open()) return Reason::NoShift;
  record(TillCounted{count.counted, count.note});
  return {};
}

Verdict Booth::on(const CloseShift& closing) {
  if (!books_.shift.is_open()) return Reason::NoShift;
  if (books_.in_play()) return Reason::GameInProgress;
  if (books_.has_credit()) record(CreditExpired{books_.credit});
  record(ShiftClosed{closing.counted});
  return {};
}

/// Games that were paid for before a price rose in booth.toml are still played at that price.
Verdict Booth::on(const Restarted&) {
  const Money price = settings_.money.ticket_price;
  const bool last_paid_singly = books_.match && !books_.match->dealt.ticket;
  const Money before =
      books_.price.value_or(last_paid_singly ? books_.match->dealt.price : Money());
  if (!settings_.is_paid() || before == Money() || before == price) return {};
  if (price > before) buy_tickets({before});
  record(SettingChanged{"money.ticket_price", price.digits(settings_.money.currency.decimals())});
  record(PriceSet{price});
  return {};
}

/// A game in progress carries its own terms, and one that is paid for keeps its price.
Verdict Booth::on(const ChangeSettings& change) {
  if (const std::optional<Objection> objection = objection_to(change.settings, books_))
    return Refusal(Reason::BadSettings, objection->cause);
  if (books_.has_credit() && settings_.is_paid() && !change.settings.is_paid())
    return Reason::StrandsCredit;
  for (const Item& prize : prizes_of(change.settings.ladder))
    if (std::ranges::count(prizes_of(settings_.ladder), prize.name, &Item::name) > 0 &&
        relay_for(prize, settings_) != relay_for(prize, change.settings))
      return Reason::PrizesAreWired;
  if (games_paid_for(books_, change.settings) < games_paid_for(books_, settings_))
    buy_tickets(settings_.money.tariff());
  for (const Edit& edit : edits_between(settings_, change.settings))
    record(SettingChanged{edit.key, edit.value});
  settings_ = change.settings;
  if (books_.price && books_.price != settings_.money.ticket_price)
    record(PriceSet{settings_.money.ticket_price});
  return {};
}

}  // namespace lastcup
