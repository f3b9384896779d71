// Deals the article's game many times over, and plots the winnable share against the formula.
#include "odds/perfect.hpp"
#include "report/document.hpp"
#include "screens/player/player_screens.hpp"
#include "ui/chart_view.hpp"

namespace lastcup {
namespace {

double formula_share(Range stacks) {
  Fraction sum;
  for (int n = stacks.low; n <= stacks.high; ++n) sum += formula_win_chance(n);
  return to_double(sum / stacks.size());
}

class LabScreen final : public Screen {
 public:
  ScreenId id() const override { return ScreenId::Lab; }

  void show(Ui& ui, Context& context) override {
    Box card = set_card(ui);
    ui.headline(context.say("lab.title"), card.cut_top(50), 42, kDarkRed);
    ui.text(context.say("lab.formula"), card.cut_top(ui.portrait() ? 120 : 62, 6), 24);
    Box footer = card.cut_bottom(ui.portrait() ? 170 : 78, 10);
    Box deals = ui.portrait() ? footer.cut_top(80, 12) : footer.cut_right(footer.width - 350, 14);
    if (ui.button("home", footer.cut_left(80, 10), {.icon = "icon_home", .colour = kNight}))
      context.go(attract_screen());
    if (ui.button("reset", footer.cut_left(80, 10), {.icon = "icon_replay", .colour = kNight}))
      context.go(lab_screen());
    language_button(ui, context, footer.cut_left(156));
    const std::vector<Box> buttons = deals.grid(3, 1);
    std::size_t index = 0;
    for (const int count : {1, 100, 10'000}) {
      const std::string key = fmt::format("lab.deal_{}", count);
      if (ui.button(key, buttons[index++], {.label = context.say(key), .colour = kGreen}))
        deal(count, context.session.draw());
    }

    draw_figures(ui, context, ui.portrait() ? card.cut_top(250, 12) : card.cut_right(290, 12));
    const double end = std::max(10.0, static_cast<double>(dealt_));
    draw_chart(
        ui, card,
        {.x = {context.say("lab.deals"), Scale::Logarithmic},
         .y = {"", Scale::Percent},
         .series = {{context.say("lab.seen"), Mark::Line, history_},
                    {context.say("lab.predicted"), Mark::Dashes, {{1, formula_}, {end, formula_}}}},
         .y_covers = Interval{0, 1}});
    allow_leaving(ui, context, std::chrono::seconds(90));
  }

 private:
  void deal(int count, const Draw& entropy) {
    // The system's entropy is too slow for ten thousand deals within a frame.
    const Draw draw = seeded_draw(static_cast<std::uint64_t>(entropy({0, 1 << 30})));
    for (int left = count; left > 0; --left) {
      last_ = game().deal(kArticle, draw);
      ++dealt_;
      winnable_ += game().mover_wins(last_);
      const auto x = static_cast<double>(dealt_);
      // On a logarithmic axis, points closer than this would fall on one another.
      if (history_.size() > 1 && x < 1.03 * history_[history_.size() - 2].x) history_.pop_back();
      history_.push_back({x, share_of(winnable_, dealt_)});
    }
  }

  void draw_figures(Ui& ui, const Context& context, Box box) const {
    ui.plate(box, kNight);
    box = box.inset(14, 10);
    if (dealt_ == 0) return ui.text(context.say("lab.begin"), box, 28, kCream);
    Box table = ui.portrait() ? box.cut_right(280, 10) : box.cut_bottom(box.height * 0.55, 4);
    ui.headline(percent(share_of(winnable_, dealt_)), box.cut_top(box.height * 0.5), 64, kGold);
    ui.text(context.say("lab.tally", winnable_, dealt_), box, 24, kCream);
    ui.text(context.say(game().mover_wins(last_) ? "lab.last_won" : "lab.last_lost"),
            table.cut_bottom(54, 2), 21, kCream);
    const std::vector<Box> slots =
        table.at_most(50.0 * static_cast<double>(last_.size()), 300).grid(last_.size(), 1, 0);
    for (std::size_t pile = 0; pile < last_.size(); ++pile)
      for (int level = 0; level < last_[pile]; ++level)
        ui.picture("cup", {slots[pile].centre().x - 20, table.bottom() - 44 - 9.5 * level, 40, 44},
                   party_colour(pile));
  }

  static const Game& game() { return game_of(kArticle.kind); }

  static constexpr Rules kArticle{};
  double formula_ = formula_share(kArticle.stacks);
  Count dealt_ = 0;
  Count winnable_ = 0;
  Position last_;
  std::vector<Sample> history_;
};

}  // namespace

ScreenPointer lab_screen() { return std::make_shared<LabScreen>(); }

}  // namespace lastcup
