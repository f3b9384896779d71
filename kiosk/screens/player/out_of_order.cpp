#include "screens/player/player_screens.hpp"

namespace lastcup {
namespace {

class OutOfOrderScreen final : public Screen {
 public:
  ScreenId id() const override { return ScreenId::OutOfOrder; }

  void show(Ui& ui, Context& context) override {
    language_button(ui, context,
                    draw_out_of_order(ui, *context.texts, context.session.fault().value_or("")));
  }
};

}  // namespace

Box draw_out_of_order(Ui& ui, const Texts& say, const std::string& cause) {
  const Stage stage = set_stage(ui);
  draw_barker(ui, stage, Mood::Surprised, say("closed.fetch"), {});
  Box card = stage.table.at_most(640, 440);
  ui.behind({.art = "panel", .box = card, .corner = 32});
  card = card.inset(30, 22);
  Box title = card.cut_top(72, 2).at_most(520, 72);
  ui.icon("icon_warning", title.cut_left(64, 10), kDarkRed);
  ui.headline(say("closed.title"), title, 58, kDarkRed);
  ui.text(say("closed.safe"), card.cut_top(76, 8), 28);
  ui.plate(card, kSand);
  ui.text(cause, card.inset(14, 8), 28);
  return stage.corner;
}

ScreenPointer out_of_order_screen() { return std::make_shared<OutOfOrderScreen>(); }

}  // namespace lastcup
