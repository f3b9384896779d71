#include "booth/offer.hpp"
#include "report/statement_views.hpp"
#include "screens/staff/staff_screens.hpp"

namespace lastcup {
namespace {

constexpr Range kStockLimits{0, 1'000'000};
constexpr Count kOwedShown = 6;

std::string standing_of(const Stock& stock) {
  std::string text =
      stock.in_box ? grouped(std::max<Count>(*stock.left(), 0)) + " left" : "Not counted";
  if (stock.owed > 0) text += fmt::format(", and {} owed", grouped(stock.owed));
  return text;
}

void draw_stock_line(Ui& ui, Context& context, Box row, const StockLine& line, std::size_t index) {
  const std::string& name = line.item.name;
  if (ui.button(fmt::format("add {}", index), row.cut_right(110, 8),
                {"Add", "", kGreen, 26, line.stock.in_box.has_value()}))
    context.open(ask_count("Add to the box", fmt::format("{}: how many are you adding?", name),
                           kStockLimits, [index](Context& shared, Count more) {
                             attempt(shared, AddStock{more, index});
                           }));
  if (ui.button(fmt::format("count {}", index), row.cut_right(130, 8), {"Count", "", kBlue, 26}))
    context.open(ask_count(
        "Count the box",
        fmt::format("{}: how many are in the box, with those won and not yet collected?", name),
        kStockLimits, [index](Context& shared, Count count) {
          attempt(shared, CountStock{count, index});
        }));
  ui.plate(row, kSand, 18);
  row = row.inset(14, 3);
  ui.text(standing_of(line.stock), row.cut_bottom(26), 22, line.is_low ? kDarkRed : kMauve,
          Align::Left);
  ui.text(name, row, 27, kInk, Align::Left);
}

class PrizesScreen final : public Screen {
 public:
  explicit PrizesScreen(const Context& context) { load(context); }

  ScreenId id() const override { return ScreenId::Prizes; }

  void show(Ui& ui, Context& context) override {
    if (loaded_at_ != context.books().entries) load(context);
    Box stock = staff_page(ui, context, *this, "Prizes");
    Box wins = ui.portrait() ? stock.cut_bottom(400, 16) : stock.cut_right(390, 24);
    const std::vector<StockLine> lines = stock_lines(context.books(), context.settings());
    stock.height = std::min(stock.height, 104.0 * static_cast<double>(lines.size()));
    const std::vector<Box> rows = stock.grid(1, lines.size(), 8);
    for (std::size_t i = 0; i < lines.size(); ++i)
      draw_stock_line(ui, context, rows[i], lines[i], i);

    ui.text(owed_.empty() ? "Nobody is owed a prize." : "The latest wins that are still owed:",
            wins.cut_top(60, 6), 26, kMauve);
    if (!owed_.empty())
      draw_options(ui, context,
                   wins.cut_top(110.0 * std::ceil(static_cast<double>(owed_.size()) / 2)), 2,
                   owed_);
  }

 private:
  void load(const Context& context) {
    const LedgerReader ledger = context.session.ledger();
    owed_.clear();
    for (const GameNumber game : ledger.owed({}, kOwedShown)) {
      const Match match = *ledger.match(game);
      owed_.push_back(
          {{fmt::format("Game {}, {}", game,
                        match.vend_begun ? "vend in doubt" : when(match.dealt_at, "%H:%M")),
            "", match.vend_begun ? kOrange : kViolet, 24},
           [game](Context& c) { c.open(replay_screen(c, game)); }});
    }
    loaded_at_ = context.books().entries;
  }

  std::vector<Option> owed_;
  Count loaded_at_ = 0;
};

}  // namespace

ScreenPointer prizes_screen(const Context& context) {
  return std::make_shared<PrizesScreen>(context);
}

}  // namespace lastcup
