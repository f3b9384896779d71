// Pairs the attendant's button by having it pressed.
#include "screens/staff/staff_screens.hpp"

namespace lastcup {
namespace {

class ButtonScreen final : public Screen {
 public:
  explicit ButtonScreen(ButtonSettings& button) : button_(button) {}

  ScreenId id() const override { return ScreenId::Button; }

  void show(Ui& ui, Context& context) override {
    Box page = staff_page(ui, context, *this, "The attendant's button").at_most(900, 700);
    if (const std::optional<PhysicalKey> key = context.desk.listen_for_a_button()) {
      is_nameless_ = key->device.empty();
      if (!is_nameless_) pair(context, {key->device, key->code});
      ui.play(is_nameless_ ? Cue::Refuse : Cue::Coin);
    }
    if (ui.button("forget", page.cut_bottom(80, 10).at_most(400, 80),
                  {"Have no button", "", kNight, 28, !button_.device.empty()}))
      pair(context, {});
    ui.headline("Press it now", page.cut_top(130), 64, kInk);
    ui.text(
        is_nameless_
            ? "This desktop does not tell one keyboard from another, so it cannot have a button."
            : "Any USB or Bluetooth button or clicker that works as a keyboard will do. One press "
              "sells one game, with no PIN. On trust, it pauses the booth and opens it again.",
        page, 32, is_nameless_ ? kDarkRed : kInk);
  }

 private:
  void pair(Context& context, ButtonSettings button) {
    button_ = std::move(button);
    context.close(*this);
  }

  ButtonSettings& button_;
  bool is_nameless_ = false;
};

}  // namespace

ScreenPointer button_screen(ButtonSettings& button) {
  return std::make_shared<ButtonScreen>(button);
}

}  // namespace lastcup
