#include <utility>

#include "base/errors.hpp"
#include "screens/staff/staff_screens.hpp"

namespace lastcup {
namespace {

class NewPinScreen final : public Screen {
 public:
  NewPinScreen(Role role, Action then, bool is_first = false)
      : role_(role), then_(std::move(then)), is_first_(is_first) {}

  ScreenId id() const override { return ScreenId::NewPin; }
  std::optional<Millis> patience() const override {
    return is_first_ ? std::optional<Millis>(std::chrono::hours(24)) : std::nullopt;
  }

  void show(Ui& ui, Context& context) override {
    const Box page = staff_page(ui, context, *this, fmt::format("The {}'s PIN", name_of(role_)));
    const Box keys = draw_pin_field(
        ui, context, page, typed_.size(),
        first_.empty()
            ? fmt::format("{}Choose a PIN of {} to {} digits, where no player can watch.",
                          complaint_, kShortestPin, kLongestPin)
            : "Enter it once more.");
    if (!draw_keypad(ui, keys, typed_, kLongestPin, "1234567890", true)) return;
    const std::string pin = std::exchange(typed_, {});
    if (first_.empty() && pin.size() >= kShortestPin) {
      first_ = pin;
      return;
    }
    try {
      if (!first_.empty() && std::exchange(first_, {}) != pin)
        throw BadInput("Those two differed.");
      set_pin(context.session.folder(), role_, pin);
    } catch (const BadInput& error) {
      complaint_ = fmt::format("{} ", error.what());
      return ui.play(Cue::Refuse);
    }
    context.has_pin = true;
    context.close(*this);
    then_(context);
  }

 private:
  Role role_;
  Action then_;
  bool is_first_;
  std::string first_;
  std::string typed_;
  std::string complaint_;
};

}  // namespace

ScreenPointer new_pin_screen(Role role, Action then) {
  return std::make_shared<NewPinScreen>(role, std::move(then));
}

ScreenPointer first_pin_screen() {
  return std::make_shared<NewPinScreen>(
      Role::Operator, [](Context& context) { context.open(console_screen()); }, true);
}

}  // namespace lastcup
