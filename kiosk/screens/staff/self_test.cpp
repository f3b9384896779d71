#include "screens/staff/staff_screens.hpp"

namespace lastcup {
namespace {

class SelfTestScreen final : public Screen {
 public:
  ScreenId id() const override { return ScreenId::SelfTest; }

  void show(Ui& ui, Context& context) override {
    Box page = staff_page(ui, context, *this, "Touch and sound");
    Box bar = page.cut_bottom(84, 10);
    const std::string_view next = name_of(sound_);
    if (ui.button("sound", bar.cut_right(280, 14),
                  {fmt::format("Play \"{}\"", next), "icon_sound", kGreen, 26})) {
      context.muted = false;
      ui.play(sound_);
      sound_ = static_cast<Cue>((static_cast<std::size_t>(sound_) + 1) % names_of(sound_).size());
    }
    ui.text(
        fmt::format("Slide a finger over every square. The dot should stay under it. Volume: {}.",
                    context.settings().kiosk.volume),
        bar, 24, kInk, Align::Left);

    ui.touch_area("glass", page);
    if (ui.gesture.touched == "glass") finger_ = ui.gesture.at;
    const std::vector<Box> squares = ui.portrait() ? page.grid(4, 8, 6) : page.grid(8, 4, 6);
    for (std::size_t i = 0; i < squares.size(); ++i) {
      if (finger_ && squares[i].contains(*finger_)) reached_.at(i) = true;
      ui.plate(squares[i], reached_.at(i) ? kGreen : kSand, 12);
      if (reached_.at(i)) ui.icon("icon_tick", squares[i].at_most(44, 44));
    }
    if (finger_) ui.picture("disc", Box::around(*finger_, 30, 30), kInk);
  }

 private:
  Cue sound_ = Cue::Coin;
  std::optional<Vec> finger_;
  std::array<bool, 32> reached_{};
};

}  // namespace

ScreenPointer self_test_screen() { return std::make_shared<SelfTestScreen>(); }

}  // namespace lastcup
