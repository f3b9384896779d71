#include "desk/alerts.hpp"

#include "booth/offer.hpp"
#include "report/document.hpp"

namespace lastcup {

std::vector<std::string> alerts_of(const Session& session) {
  const Books& books = session.books();
  const Settings& settings = session.settings();
  std::vector<std::string> alerts;
  if (session.fault()) alerts.push_back(*session.fault());
  if (const std::optional<std::string> cause = session.upkeep().mended)
    alerts.push_back(*cause + " It has been mended, and nothing is lost.");
  if (const std::optional<std::string> cause = session.backup_fault(); cause && !session.fault())
    alerts.push_back("No backup is being made. " + *cause);
  for (const DeviceStatus& device : session.device_statuses())
    if (device.fault) alerts.push_back(device.name() + " has a fault.");
  if (books.open_vends > 0)
    alerts.push_back(fmt::format("{} in doubt: see Prizes.", counted(books.open_vends, "vend")));
  if (sold_out(books, settings))
    alerts.emplace_back("No prize is left, so nothing is being sold.");
  else
    for (const StockLine& line : stock_lines(books, settings))
      if (line.is_low)
        alerts.push_back(fmt::format("Stock is low: {} left of {}.",
                                     std::max<Count>(*line.stock.left(), 0), line.item.name));
  if (has_unseen_streak(books, settings))
    alerts.push_back(fmt::format("There were {} wins in a row.", books.longest_streak));
  if (!settings.is_paid() && books.credit > Money())
    alerts.emplace_back("Somebody paid before the booth went on free play. Refund their credit.");
  if (settings.is_paid() && clock_looks_wrong(session.now(), books))
    alerts.emplace_back("The date looks wrong. Correct it under Shift.");
  return alerts;
}

}  // namespace lastcup
