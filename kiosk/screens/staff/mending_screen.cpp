#include "screens/staff/mending_screen.hpp"

#include <algorithm>
#include <random>

#include "screens/forms/page.hpp"
#include "screens/parts/stage.hpp"

namespace lastcup {

MendingScreen::MendingScreen(Mender& mender, std::string cause)
    : mender_(mender), cause_(std::move(cause)) {
  std::ranges::shuffle(keys_, std::random_device());
}

const Scene& MendingScreen::frame(std::span<const Input> inputs, Millis now, Vec canvas) {
  mender_.pass_time(now - std::exchange(now_, now));
  for (const Input& input : inputs) {
    if (const auto* touch = std::get_if<Touch>(&input))
      pass({canvas, now, fingers_, fingers_.feel(*touch, now, canvas)});
    if (const auto* key = std::get_if<Keystroke>(&input)) pass({canvas, now, fingers_, {}, *key});
  }
  pass({canvas, now, fingers_});
  return scene_;
}

void MendingScreen::pass(Ui ui) {
  show(ui);
  fingers_.aim_at(std::move(ui.targets), now_);
  scene_ = std::move(ui.scene);
}

void MendingScreen::show(Ui& ui) {
  const Mender::Step step = mender_.step();
  Box page = set_card(ui);
  ui.headline(step == Mender::Step::Mended ? "The books are mended" : "The books need mending",
              page.cut_top(kFingerSize, 10), 42, kDarkRed);
  if (step == Mender::Step::NeedsPin) return ask_for_the_pin(ui, page);

  const Box foot = page.cut_bottom(96, 10).at_most(460, 96);
  const auto pressed = [&](const Button& button) {
    return ui.button(button.label, foot, button) || ui.pressed(Key::Enter);
  };
  if (step != Mender::Step::Mended) ui.text(cause_, page.cut_top(ui.portrait() ? 190 : 96, 8), 28);
  std::string finding = step == Mender::Step::Looking   ? "Looking for all that can be saved..."
                        : step == Mender::Step::Mending ? "Mending. Leave the power on."
                                                        : mender_.finding();
  std::ranges::replace(finding, '\n', ' ');
  ui.plate(page, kSand);
  ui.text(finding, page.inset(18, 10), 28);
  if (step == Mender::Step::Offering && pressed({"Mend the books", "icon_tick", kGreen, 38}))
    mender_.accept();
  if (step == Mender::Step::Mended && pressed({"Open the booth", "icon_tick", kGreen, 38}))
    over_ = true;
  if (step == Mender::Step::Failed && pressed({"Try again", "icon_replay", kBlue, 38}))
    over_ = true;
}

void MendingScreen::ask_for_the_pin(Ui& ui, Box page) {
  Box side = ui.portrait() ? page.cut_top(400, 10) : page.cut_left(page.width / 2, 10);
  const Box field = side.cut_bottom(90, 10).at_most(500, 90);
  const char* request = mender_.gate().is_busy()    ? "Checking..."
                        : mender_.pin_was_refused() ? "That is not the operator's PIN."
                                                    : "Fetch the operator, who enters their PIN.";
  ui.text(request, side.cut_bottom(90, 10), 30, kDarkRed);
  ui.text(cause_, side, 28);
  draw_pin_dots(ui, field, typed_.size());
  if (draw_keypad(ui, page, typed_, kLongestPin, keys_, true) && !mender_.gate().is_busy())
    mender_.offer_pin(std::exchange(typed_, {}));
}

}  // namespace lastcup
