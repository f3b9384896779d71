#include "report/statement_views.hpp"
#include "screens/staff/day_so_far.hpp"
#include "screens/staff/staff_screens.hpp"
#include "ui/chart_view.hpp"

namespace lastcup {
namespace {

constexpr std::size_t kSlicesShown = 12;

Statement statement_of(const LedgerReader& ledger, const Period& period) {
  Statement statement;
  statement.add(ledger, period);
  return statement;
}

Table headline_figures(const Statement& statement, const Currency& currency) {
  const Totals& totals = statement.totals;
  const auto if_played = [&](const std::string& figure) { return totals.games > 0 ? figure : "-"; };
  return {
      .rows = {{"Takings", currency.format(totals.takings())},
               {"Prize cost", currency.format(totals.prize_cost)},
               {"Profit", currency.format(totals.profit())},
               {"Payout", totals.takings() > Money() ? percent(totals.payout()) : "-"},
               {"Games", grouped(totals.games)},
               {"Games an hour", fmt::format("{:.0f}", statement.games_an_hour())},
               {"Wins", grouped(totals.wins)},
               {"Win rate", if_played(percent(totals.win_rate()))},
               {"95% interval", if_played(percent(chance_interval(totals.wins, totals.games), 0))},
               {"Perfect player", if_played(percent(totals.perfect_rate()))}}};
}

enum class Measure { Money, Games, WinRate, Forecast };

class DashboardScreen final : public Screen {
 public:
  DashboardScreen(const LedgerReader& ledger, Measure measure)
      : statements_{statement_of(ledger, {.shift = ledger.books().shift.number}),
                    statement_of(ledger, {})},
        measure_(measure) {}

  ScreenId id() const override { return ScreenId::Dashboard; }

  void show(Ui& ui, Context& context) override {
    Box page = staff_page(ui, context, *this, "Dashboard");
    Box figures = ui.portrait() ? page.cut_top(430, 10) : page.cut_left(370, 18);
    draw_tabs(ui, figures.cut_top(kFingerSize, 8), {"Latest shift", "All shifts"}, scope_);
    const Statement& statement = statements_.at(scope_);
    const Currency currency = statement.currency.value_or(context.settings().money.currency);
    draw_facts(ui, figures, headline_figures(statement, currency));

    draw_tabs(ui, page.cut_top(kFingerSize, 8), {"Money", "Games", "Win rate", "Forecast"},
              measure_);
    if (measure_ == Measure::Forecast)
      return draw_day_so_far(ui, context, page, statements_[0].totals);
    draw_tabs(ui, page.cut_bottom(kFingerSize, 6), {"By hour", "By shift", "By stacks"}, slicing_);
    if (statement.hours.empty()) return ui.text("Nobody has played yet.", page, 30, kMauve);
    if (const std::tuple view{scope_, measure_, slicing_}; view != charted_) {
      charted_ = view;
      chart_ = chart_of(statement, currency);
    }
    draw_chart(ui, page, chart_);
  }

 private:
  Chart chart_of(const Statement& statement, const Currency& currency) const {
    const Slicing slicing =
        std::array{Slicing::ByHour, Slicing::ByShift, Slicing::ByPiles}.at(slicing_);
    const std::vector<Slice> slices = slices_of(statement, slicing, kSlicesShown);
    if (measure_ == Measure::Money) return money_chart(slices, slicing, currency);
    return measure_ == Measure::Games ? games_chart(slices, slicing)
                                      : win_rate_chart(slices, slicing);
  }

  std::array<Statement, 2> statements_;
  std::size_t scope_ = 0;
  Measure measure_;
  std::size_t slicing_ = 0;
  std::optional<std::tuple<std::size_t, Measure, std::size_t>> charted_;
  Chart chart_;
};

}  // namespace

ScreenPointer dashboard_screen(const Context& context) {
  const bool is_trading = context.settings().is_paid() && context.books().shift.is_open();
  return std::make_shared<DashboardScreen>(context.session.ledger(),
                                           is_trading ? Measure::Forecast : Measure::Money);
}

}  // namespace lastcup
