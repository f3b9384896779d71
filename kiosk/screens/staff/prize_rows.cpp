#include "screens/staff/prize_rows.hpp"

#include "base/errors.hpp"
#include "screens/forms/fields.hpp"

namespace lastcup {
namespace {

struct Cells {
  explicit Cells(Box row)
      : remove(row.cut_right(kFingerSize + 6, 6)),
        count(row.cut_right(row.width * 0.3, 6)),
        cost(row.cut_right(row.width * 0.4, 6)),
        name(row) {}

  Box remove, count, cost, name;
};

void ask_how_many(Context& context, const std::string& name, Stock& stock) {
  context.open(ask_count("Prizes in the box", name + ": how many do you have?", {1, 1'000'000},
                         [&stock](Context&, Count count) { stock.in_box = count; }));
}

/// The planner puts back any rung that only leads on.
void drop_bare_rungs(Ladder& ladder) {
  std::erase_if(ladder, [](const Rung& rung) { return !rung.prize; });
}

void add_a_prize(Context& context, Settings& draft, std::vector<Stock>& counts) {
  context.open(ask_text(
      "Another prize", "What is it called?", [&](Context& shared, const std::string& name) {
        if (name.empty()) throw BadInput("This cannot be left empty.");
        ask_for_a_new_prize(shared, draft, name, [&](Context& later, const Item& prize) {
          drop_bare_rungs(draft.ladder);
          draft.ladder.push_back({draft.ladder.back().rules, prize});
          ask_how_many(later, prize.name, counts.emplace_back());
        });
      }));
}

}  // namespace

void draw_prize_rows(Ui& ui, Context& context, Box box, Settings& draft,
                     std::vector<Stock>& counts) {
  const Currency& currency = draft.money.currency;
  const Cells head(box.cut_top(34));
  ui.text("Prize", head.name, 24, kMauve);
  ui.text("One costs you", head.cost, 24, kMauve);
  ui.text("In the box", head.count, 24, kMauve);
  box.height = std::min(box.height, 500.0);
  const std::vector<Box> rows = box.grid(1, kMostRungs, 4);
  std::size_t row = 0;
  for (std::size_t rung = 0; rung < draft.ladder.size(); ++rung) {
    std::optional<Item>& prize = draft.ladder[rung].prize;
    if (!prize) continue;
    const Cells cells(rows[row]);
    const std::optional<Count> in_box = counts[row].in_box;
    if (ui.button(fmt::format("name {}", row), cells.name, {.label = prize->name, .text_size = 28}))
      context.open(ask_text("Prize", "What a winner gets.",
                            [&draft, rung](Context& shared, const std::string& name) {
                              if (name.empty()) throw BadInput("This cannot be left empty.");
                              name_a_prize(shared, draft, rung, name);
                            }));
    if (ui.button(fmt::format("cost {}", row), cells.cost,
                  {.label = currency.format(prize->cost), .text_size = 28}))
      context.open(ask_money("One prize costs you",
                             fmt::format("{}, in {}.", prize->name, currency.code), currency,
                             [&prize](Context&, Money cost) { prize->cost = cost; }));
    if (ui.button(fmt::format("count {}", row), cells.count,
                  {.label = in_box ? grouped(*in_box) : "Not counted", .text_size = 28}))
      ask_how_many(context, prize->name, counts[row]);
    if (ui.button(fmt::format("remove {}", row), cells.remove,
                  {"", "icon_cross", kDarkRed, 26, counts.size() > 1})) {
      prize.reset();
      drop_bare_rungs(draft.ladder);
      counts.erase(counts.begin() + static_cast<std::ptrdiff_t>(row));
      return;
    }
    ++row;
  }
  if (row < kMostRungs && ui.button("add a prize", rows[row].at_most(360, rows[row].height),
                                    {"Add a prize", "icon_plus", kGreen, 28}))
    add_a_prize(context, draft, counts);
}

}  // namespace lastcup
