// The screen faces the player. So the pad shows no digit and no pressed key, and its keys move
// about, which makes a watched hand or a smudge useless.
#include <future>
#include <utility>

#include "screens/staff/staff_screens.hpp"

namespace lastcup {
namespace {

std::string shuffled_digits(const Draw& draw) {
  std::string digits = "1234567890";
  for (int i = 9; i > 0; --i)
    std::swap(digits[static_cast<std::size_t>(i)], digits[static_cast<std::size_t>(draw({0, i}))]);
  return digits;
}

class PinPadScreen final : public Screen {
 public:
  PinPadScreen(const Draw& draw, Door door) : door_(door), digits_(shuffled_digits(draw)) {}

  ScreenId id() const override { return ScreenId::PinPad; }
  std::optional<Millis> patience() const override { return std::chrono::seconds(15); }

  void show(Ui& ui, Context& context) override {
    const Box page = staff_page(ui, context, *this, "Staff only");
    if (verdict_.valid() && verdict_.wait_for(Millis(0)) == std::future_status::ready)
      admit(ui, context, verdict_.get());
    const auto wait = std::chrono::ceil<std::chrono::seconds>(
        context.last_wrong_pin + pin_delay(context.wrong_pins) - ui.now);
    std::string note =
        was_wrong_ ? "Wrong PIN. Try again." : "Enter your PIN. The keys change places each time.";
    if (wait.count() > 0)
      note = fmt::format("Too many wrong tries. Wait {} seconds.", wait.count());
    if (verdict_.valid()) note = "Checking...";

    const Box keys = draw_pin_field(ui, context, page, typed_.size(), note);
    if (wait.count() > 0 || verdict_.valid())
      return ui.icon("icon_lock", keys.at_most(200, 200), kMauve);
    if (!draw_keypad(ui, keys, typed_, kLongestPin, digits_, true) || typed_.size() < kShortestPin)
      return;
    // It counts as wrong from now, so that leaving the pad before the verdict forgives nothing.
    ++context.wrong_pins;
    context.last_wrong_pin = ui.now;
    verdict_ = std::async(std::launch::async, try_pin, context.session.folder(),
                          std::exchange(typed_, {}));
  }

 private:
  void admit(Ui& ui, Context& context, std::optional<Role> role) {
    was_wrong_ = !role;
    digits_ = shuffled_digits(context.session.draw());
    if (!role) {
      ui.play(Cue::Refuse);
      if (!is_shut(door_, context)) return;
      context.close(*this);
      return context.open(staff_entrance(context, door_));
    }
    context.wrong_pins = forgiven(context.wrong_pins - 1, *role);
    context.last_wrong_pin = ui.now - pin_delay(context.wrong_pins);
    context.close(*this);
    context.open(role == Role::Operator ? console_screen() : counter_screen(context, *role));
  }

  Door door_;
  std::string digits_;
  std::string typed_;
  bool was_wrong_ = false;
  std::future<std::optional<Role>> verdict_;
};

}  // namespace

ScreenPointer pin_pad_screen(const Context& context, Door door) {
  return std::make_shared<PinPadScreen>(context.session.draw(), door);
}

}  // namespace lastcup
