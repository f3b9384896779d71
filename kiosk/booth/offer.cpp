#include "booth/offer.hpp"

#include <fmt/core.h>

#include "settings/safety.hpp"

namespace lastcup {

bool sold_out(const Books& books, const Settings& settings) {
  return settings.is_paid() && books.prizes_left().value_or(1) <= 0;
}

Count games_for_sale(const Books& books, const Settings& settings) {
  if (!settings.is_paid()) return 0;
  if (!books.in_box) return std::numeric_limits<Count>::max();
  const Money price = settings.money.ticket_price;
  return *books.prizes_left() - books.in_play() - books.free_games -
         (price > Money() ? books.credit / price : 0);
}

std::optional<Admission> next_admission(const Books& books, const Settings& settings) {
  if (!settings.is_paid()) return Admission::Free;
  if (books.free_games > 0) return Admission::Complimentary;
  if (books.credit >= settings.money.ticket_price) return Admission::Paid;
  return std::nullopt;
}

bool attendant_wanted(const Books& books, const Settings& settings) {
  return has_unseen_streak(books, settings) && !settings.is_unattended() &&
         books.wins_in_a_row >= settings.kiosk.wins_in_a_row;
}

bool has_unseen_streak(const Books& books, const Settings& settings) {
  return settings.kiosk.wins_in_a_row > 0 && books.longest_streak >= settings.kiosk.wins_in_a_row;
}

bool stock_is_low(const Books& books, const Settings& settings) {
  return settings.is_paid() && books.in_box && *books.prizes_left() <= settings.kiosk.low_stock;
}

std::optional<std::string> objection_to(const Settings& settings, const Books& books) {
  const std::string& wanted = settings.money.currency.code;
  if (settings.is_paid() && books.currency.value_or(wanted) != wanted)
    return fmt::format(
        "This booth's ledger keeps {0}, not {1}. Set currency back to \"{0}\", or start another "
        "booth folder for {1}.",
        *books.currency, wanted);
  return objection_to(settings);
}

}  // namespace lastcup
