#include "report/statement_views.hpp"
#include "screens/staff/staff_screens.hpp"

namespace lastcup {
namespace {

constexpr Range kStockLimits{0, 1'000'000};
constexpr Count kOwedShown = 6;

void recount(Context& context) {
  context.open(ask_count(
      "Count the prizes", "How many are in the box, with those won and not yet collected?",
      kStockLimits, [](Context& shared, Count count) { attempt(shared, CountStock{count}); }));
}

void restock(Context& context) {
  context.open(ask_count("Add prizes", "How many are you adding to the box?", kStockLimits,
                         [](Context& shared, Count more) { attempt(shared, AddStock{more}); }));
}

class PrizesScreen final : public Screen {
 public:
  explicit PrizesScreen(const Context& context) { load(context); }

  ScreenId id() const override { return ScreenId::Prizes; }

  void show(Ui& ui, Context& context) override {
    const Books& books = context.books();
    if (loaded_at_ != books.entries) load(context);
    const Box page = staff_page(ui, context, *this, "Prizes");
    std::vector<Box> halves = ui.portrait() ? page.grid(1, 2, 20) : page.grid(2, 1, 28);
    Box& stock = halves[0];
    ui.text(context.settings().ladder[0].prize->name, stock.cut_top(110, 6), 34);
    draw_options(
        ui, context, stock.cut_bottom(100, 10), 2,
        {{{"Count the box", "icon_box"}, recount},
         {{"Add prizes", "icon_plus", kGreen, 30, books.stock[0].in_box.has_value()}, restock}});
    draw_facts(ui, stock,
               {.rows = {{"In the box",
                          books.stock[0].in_box ? grouped(*books.stock[0].in_box) : "not counted"},
                         {"Won, not collected", grouped(books.owed())},
                         {"Left to win",
                          books.stock[0].in_box ? grouped(*books.stock[0].left()) : "unlimited"}}});

    ui.text(owed_.empty() ? "Nobody is owed a prize." : "The latest wins that are still owed:",
            halves[1].cut_top(owed_.empty() ? halves[1].height : 60, 6), 26, kMauve);
    if (!owed_.empty())
      draw_options(ui, context,
                   halves[1].cut_top(110.0 * std::ceil(static_cast<double>(owed_.size()) / 2)), 2,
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
            "", match.vend_begun ? kOrange : kViolet, 26},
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
