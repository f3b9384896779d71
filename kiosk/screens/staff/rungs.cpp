// The ladder of a draft of the settings: a list of its rungs, and a page for each.
#include "base/errors.hpp"
#include "screens/forms/fields.hpp"
#include "screens/staff/staff_screens.hpp"

namespace lastcup {
namespace {

class RungScreen final : public Screen {
 public:
  RungScreen(Settings& draft, std::size_t index) : draft_(draft), index_(index) {}

  ScreenId id() const override { return ScreenId::Rung; }

  void show(Ui& ui, Context& context) override {
    Box page = staff_page(ui, context, *this, fmt::format("Rung {}", index_ + 1));
    draw_tabs(ui, page.cut_top(kFingerSize, 8).at_most(600, kFingerSize), {"Its prize", "Its game"},
              tab_);
    const std::vector<Box> footer = page.cut_bottom(80, 8).at_most(640, 80).grid(2, 1);
    Form form(ui, context, page);
    Ladder& ladder = draft_.ladder;
    if (tab_ == Tab::Prize)
      rung_prize_fields(form, draft_, index_);
    else
      deal_fields(form, ladder[index_].rules);

    // The first rung always has a prize.
    const bool may_go = index_ > 0 || (ladder.size() > 1 && ladder[1].prize);
    if (ui.button("remove", footer[0], {"Remove this rung", "", kDarkRed, 28, may_go})) {
      ladder.erase(ladder.begin() + static_cast<std::ptrdiff_t>(index_));
      context.close(*this);
    }
    if (ui.button("done", footer[1], {"Done", "icon_tick", kGreen, 32})) context.close(*this);
  }

 private:
  enum class Tab { Prize, Game };

  Settings& draft_;
  std::size_t index_;
  Tab tab_ = Tab::Prize;
};

}  // namespace

void draw_rungs(Ui& ui, Context& context, Box box, Settings& draft) {
  const std::vector<Box> rows = box.at_most(box.width, 640).grid(1, kMostRungs, 4);
  const std::size_t rungs = draft.ladder.size();
  for (std::size_t i = 0; i < rungs; ++i) {
    const Rung& rung = draft.ladder[i];
    Box row = rows[i];
    if (ui.button(fmt::format("rung {}", i), row.cut_right(150, 8), {"Change", "", kBlue, 26}))
      context.open(std::make_shared<RungScreen>(draft, i));
    ui.plate(row, kSand, 18);
    row = row.inset(12, 3);
    ui.headline(std::to_string(i + 1), row.cut_left(40, 8), 40, kDarkRed);
    ui.text(rung.prize ? fmt::format("{} ({})", rung.prize->name,
                                     draft.money.currency.format(rung.prize->cost))
                       : "No prize of its own",
            row.cut_top(row.height / 2), 26, kInk, Align::Left);
    ui.text(describe(rung.rules), row, 21, kMauve, Align::Left);
  }
  if (rungs == kMostRungs) return;
  Box row = rows[rungs];
  if (ui.button("add a rung", row.cut_right(260, 12), {"Add a rung", "icon_plus", kGreen, 28})) {
    draft.ladder.push_back({draft.ladder.back().rules});
    context.open(std::make_shared<RungScreen>(draft, rungs));
  }
  ui.text(
      "A winner goes on to the next rung, for a better prize, and never loses the one they have.",
      row, 22, kMauve, Align::Left);
}

}  // namespace lastcup
