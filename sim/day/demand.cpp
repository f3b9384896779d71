#include "day/demand.hpp"

#include <algorithm>
#include <cmath>

namespace lastcup {

Money middling_offer(const VisitorKind& kind, const Settings& settings) {
  if (kind.pays > Money()) return kind.pays;
  if (settings.fair.pays > Money()) return settings.fair.pays;
  return std::max(settings.money.currency.minor_unit() * 100, settings.money.smallest_coin * 4);
}

bool demand_is_guessed(const Settings& settings) {
  return settings.fair.pays == Money() &&
         std::ranges::any_of(settings.crowd, [](const VisitorKind& kind) {
           return kind.share > 0 && kind.pays == Money();
         });
}

double share_who_pay(const VisitorKind& kind, const Settings& settings) {
  const double dearness =
      settings.money.ticket_price.in_units() / middling_offer(kind, settings).in_units();
  return 1 / (1 + std::pow(dearness, settings.fair.price_sensitivity));
}

double payers_a_day(const VisitorKind& kind, const Settings& settings) {
  return settings.fair.hours * settings.fair.visitors_per_hour * kind.share *
         share_who_pay(kind, settings);
}

}  // namespace lastcup
