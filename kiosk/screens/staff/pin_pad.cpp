// The screen faces the player. So the pad shows no digit and no pressed key, and its keys move
// about, which makes a watched hand or a smudge useless.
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

void open_the_console(Context& context) {
  if (context.set_aside.empty()) return context.open(console_screen());
  context.staff_screens = std::exchange(context.set_aside, {});
}

class PinPadScreen final : public Screen {
 public:
  explicit PinPadScreen(const Draw& draw) : digits_(shuffled_digits(draw)) {}

  ScreenId id() const override { return ScreenId::PinPad; }

  void show(Ui& ui, Context& context) override {
    const Box page = staff_page(ui, context, *this, "Staff only");
    Desk& desk = context.desk;
    if (const std::optional<PinFinding> finding = desk.take_finding()) admit(ui, context, *finding);
    const Box keys = draw_pin_field(ui, context, page, typed_.size(), note(desk.gate()));
    const bool finished = draw_keypad(ui, keys, typed_, kLongestPin, digits_, true);
    // Whoever types now need not wait for the PIN of somebody who has left.
    if (!typed_.empty()) desk.withdraw_pin();
    if (finished && typed_.size() >= kShortestPin) desk.offer_pin(std::exchange(typed_, {}));
  }

 private:
  std::string note(const PinGate& gate) const {
    const auto wait = std::chrono::ceil<std::chrono::seconds>(gate.wait());
    if (!gate.is_busy())
      return was_wrong_ ? "Wrong PIN. Try again."
                        : "Enter your PIN. The keys change places each time.";
    return wait.count() > 0 && !gate.is_checking()
               ? fmt::format("Wrong PINs have been tried. Checking yours in {}...", wait.count())
               : "Checking...";
  }

  void admit(Ui& ui, Context& context, PinFinding finding) {
    was_wrong_ = finding.role == Role::Player;
    digits_ = shuffled_digits(context.session.draw());
    if (was_wrong_) return ui.play(Cue::Refuse);
    context.close(*this);
    if (finding.role == Role::Attendant) return context.open(counter_screen(context));
    open_the_console(context);
    if (finding.is_short)
      context.open(new_pin_screen(
          Role::Operator, [](Context&) {}, "Your PIN is short enough to guess."));
  }

  std::string digits_;
  std::string typed_;
  bool was_wrong_ = false;
};

}  // namespace

ScreenPointer pin_pad_screen(const Context& context) {
  return std::make_shared<PinPadScreen>(context.session.draw());
}

}  // namespace lastcup
