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

double share_at(double dearness, const FairSettings& fair) {
  return 1 / (1 + std::pow(dearness, fair.price_sensitivity));
}

double share_who_pay(const VisitorKind& kind, const Settings& settings) {
  const double dearness =
      settings.money.ticket_price.in_units() / middling_offer(kind, settings).in_units();
  return (1 - settings.fair.wristband_share) * share_at(dearness, settings.fair);
}

double visitors_a_day(const VisitorKind& kind, const FairSettings& fair) {
  return fair.hours * fair.visitors_per_hour * kind.share;
}

double payers_a_day(const VisitorKind& kind, const Settings& settings) {
  return visitors_a_day(kind, settings.fair) * share_who_pay(kind, settings);
}

double games_in_a_sale(const Settings& settings) {
  const std::vector<Bundle>& bundles = settings.money.bundles;
  double games = 1;
  for (const Bundle& bundle : bundles)
    games += settings.fair.bundle_share * share_of(bundle.games - 1, std::ssize(bundles));
  return games;
}

double games_a_visitor(const VisitorKind& kind, const Settings& settings) {
  return share_who_pay(kind, settings) * games_in_a_sale(settings) + settings.fair.wristband_share;
}

}  // namespace lastcup
