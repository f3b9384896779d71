#include "screens/staff/day_so_far.hpp"

#include "booth/offer.hpp"
#include "screens/forms/page.hpp"

namespace lastcup {

void draw_day_so_far(Ui& ui, Context& context, Box box, const Totals& shift) {
  const Settings& settings = context.settings();
  if (!settings.is_paid() || !context.books().shift.is_open())
    return ui.text("There is a forecast only while a shift of paid games is open.", box, 30,
                   kMauve);
  const auto& [days, failure] = context.adviser.glimpse({settings});
  if (!days) return ui.text(failure.value_or("Working it out..."), box, 30, kMauve);

  const double hours = settings.fair.hours;
  const double so_far = std::max(std::chrono::duration<double, std::ratio<3600>>(
                                     context.session.now() - context.books().shift.opened)
                                     .count(),
                                 0.0);
  const double share = so_far / hours;
  const Currency& currency = settings.money.currency;
  const auto against = [](const std::string& seen, const std::string& expected) {
    return fmt::format("{}, forecast {}", seen, expected);
  };
  Table facts{
      .rows = {{"Open for", fmt::format("{:.1f} of {} hours", so_far, hours)},
               {"Games",
                against(grouped(shift.games), grouped(std::llround(days->mean_games() * share)))},
               {"Profit", against(currency.format_roughly(shift.profit().in_units()),
                                  currency.format_roughly(
                                      (days->mean_profit() + settings.fair.fixed_cost.in_units()) *
                                      share))}}};
  bool falls_short = false;
  const std::vector<StockLine> lines = stock_lines(context.books(), settings);
  for (std::size_t i = 0; i < days->by_prize.size(); ++i) {
    const StockLine& line = lines.at(i);
    const Count won = shift.*Totals::kByShelf.at(line.shelf);
    const double a_day = days->by_prize[i].won.mean();
    std::string standing = against(grouped(won) + " won", grouped(std::llround(a_day * share)));
    if (const std::optional<Count> left = line.stock.left())
      if (const double lasts = hours_it_will_last(*left, won, so_far, a_day / hours);
          lasts < hours - so_far) {
        standing = *left > 0 ? fmt::format("{} won, and gone in {:.1f} hours", grouped(won), lasts)
                             : "all gone";
        falls_short = true;
      }
    facts.rows.push_back({line.item.name, standing});
  }
  if (falls_short) {
    const Box bar = box.cut_top(64, 6);
    ui.plate(bar, kDarkRed);
    ui.text("A prize will not last the day. Add more, or make its rung harder under Pricing.",
            bar.inset(14, 4), 24, kWhite);
  }
  draw_facts(ui, box, facts);
}

}  // namespace lastcup
