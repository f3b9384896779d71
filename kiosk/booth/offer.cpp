#include "booth/offer.hpp"

#include <fmt/format.h>

namespace lastcup {

Offer offer_of(const Books& books, const Settings& settings) {
  Offer offer{settings.ladder};
  if (!settings.is_paid()) {
    for (Rung& rung : offer.ladder) rung.prize.reset();
    return offer;
  }
  const std::vector<Shelf> shelves = shelves_for(settings.ladder, books.stock);
  offer.ladder = within_stock(settings.ladder, [&](std::size_t prize) {
    return !books.stock.at(shelves[prize]).is_gone();
  });
  for (std::size_t rung = 0, prize = 0; rung < offer.ladder.size(); ++rung)
    offer.shelves.push_back(settings.ladder[rung].prize ? shelves[prize++] : 0);
  if (!books.stock[kConsolationShelf].is_gone())
    offer.consolation = settings.consolation_on_offer();
  return offer;
}

std::vector<StockLine> stock_lines(const Books& books, const Settings& settings) {
  std::vector<Item> items = prizes_of(settings.ladder);
  std::vector<Shelf> shelves = shelves_for(settings.ladder, books.stock);
  if (const std::optional<Item> consolation = settings.consolation_on_offer()) {
    items.push_back(*consolation);
    shelves.push_back(kConsolationShelf);
  }
  std::vector<StockLine> lines;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Stock& stock = books.stock.at(shelves[i]);
    // Three bears are not running low, though three trinkets are.
    const bool is_low = stock.left() <= settings.kiosk.low_stock && stock.in_box &&
                        (i == 0 || stock.left() <= stock.counted / 3);
    lines.push_back({items[i], shelves[i], stock, settings.is_paid() && is_low});
  }
  return lines;
}

bool sold_out(const Books& books, const Settings& settings) {
  return offer_of(books, settings).ladder.empty();
}

Count games_paid_for(const Books& books, const Settings& settings) {
  const Tariff tariff = settings.money.tariff();
  return std::ssize(books.tickets) +
         (tariff.single > Money() ? tariff.games_for(books.loose_credit()) : 0);
}

Count games_for_sale(const Books& books, const Settings& settings) {
  if (!settings.is_paid()) return 0;
  Count prizes = 0;
  for (const Shelf shelf : shelves_for(settings.ladder, books.stock)) {
    const std::optional<Count> left = books.stock.at(shelf).left();
    if (!left) return std::numeric_limits<Count>::max();
    prizes += std::max<Count>(*left, 0);
  }
  return prizes - books.in_play() - books.free_games - games_paid_for(books, settings);
}

std::optional<Admission> next_admission(const Books& books, const Settings& settings) {
  if (!settings.is_paid()) return Admission::Free;
  if (books.free_games > 0) return Admission::Complimentary;
  if (settings.money.payment == Payment::Trust || settings.money.ticket_price == Money() ||
      games_paid_for(books, settings) > 0)
    return Admission::Paid;
  return std::nullopt;
}

bool may_play(const Books& books, const Settings& settings) {
  return !books.paused && next_admission(books, settings) && !sold_out(books, settings);
}

bool attendant_wanted(const Books& books, const Settings& settings) {
  return has_unseen_streak(books, settings) && !settings.is_unattended() &&
         books.wins_in_a_row >= settings.kiosk.wins_in_a_row;
}

bool has_unseen_streak(const Books& books, const Settings& settings) {
  return settings.kiosk.wins_in_a_row > 0 && books.longest_streak >= settings.kiosk.wins_in_a_row;
}

int relay_for(const Item& prize, const Settings& settings) {
  const std::vector<Item> prizes = prizes_of(settings.ladder);
  const std::vector<int>& relays = settings.devices.relay.prize;
  for (std::size_t i = 0; i < std::min(prizes.size(), relays.size()); ++i)
    if (prizes[i].name == prize.name || prizes.size() == 1) return relays[i];
  return 0;
}

std::optional<Objection> objection_to(const Settings& settings, const Books& books) {
  const std::string& wanted = settings.money.currency.code;
  if (settings.is_paid() && books.currency.value_or(wanted) != wanted)
    return Objection{Objection::Kind::OtherCurrency,
                     fmt::format("This booth's ledger keeps {}, not {}.", *books.currency, wanted)};
  return objection_to(settings);
}

}  // namespace lastcup
