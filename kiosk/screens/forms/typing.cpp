// The dialogues that are answered by typing: a number pad and a keyboard.
#include <boost/algorithm/string/trim.hpp>
#include <boost/locale/encoding_utf.hpp>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "cli/arguments.hpp"
#include "screens/forms/dialogues.hpp"

namespace lastcup {
namespace {

/// What a number pad and a keyboard have in common.
class TypingScreen : public Screen {
 protected:
  TypingScreen(std::string title, std::string hint, TakeText take)
      : title_(std::move(title)), hint_(std::move(hint)), take_(std::move(take)) {}

  void draw_typed(Ui& ui, Box field, Box note, double size) const {
    ui.draw(Picture{.art = "bubble", .box = field, .corner = 20});
    ui.text(typed_, field.inset(16, 6), size);
    ui.text(complaint_.value_or(hint_), note, 28, complaint_ ? kDarkRed : kInk);
  }

  void submit(Ui& ui, Context& context) {
    try {
      take_(context, boost::trim_copy(typed_));
      context.close(*this);
    } catch (const BadInput& error) {
      complaint_ = error.what();
      ui.play(Cue::Refuse);
    }
  }

  std::string title_;
  std::string typed_;

 private:
  std::string hint_;
  TakeText take_;
  std::optional<std::string> complaint_;
};

class NumberPadScreen final : public TypingScreen {
 public:
  NumberPadScreen(std::string title, std::string hint, bool with_point, TakeText take)
      : TypingScreen(std::move(title), std::move(hint), std::move(take)), with_point_(with_point) {}

  ScreenId id() const override { return ScreenId::NumberPad; }

  void show(Ui& ui, Context& context) override {
    Box page = staff_page(ui, context, *this, title_);
    Box side =
        ui.portrait() ? page.cut_top(418, 10) : page.cut_left(page.width / 2, 10).at_most(500, 458);
    warn_of_coin_keys(ui, context, side.cut_bottom(70, 8));
    Box field = side.cut_bottom(100, 10);
    const bool has_point = typed_.find('.') != std::string::npos;
    // A key that does not belong is shown and then refused. Dropped, it would turn 12.50 into 1250.
    if ((with_point_ &&
         ui.button(".", field.cut_right(100, 10), {".", "", kBlue, 64, !has_point})) ||
        (ui.pressed(Key::Point) && typed_.size() < kLongestNumber))
      typed_ += typed_.empty() ? "0." : ".";
    else if (ui.key && ui.key->character > U' ' && ui.key->digit == 0 &&
             typed_.size() < kLongestNumber)
      typed_ += '?';
    draw_typed(ui, field, side, 60);
    if (draw_keypad(ui, page, typed_, kLongestNumber)) submit(ui, context);
  }

 private:
  static constexpr std::size_t kLongestNumber = 10;

  bool with_point_;
};

class KeyboardScreen final : public TypingScreen {
 public:
  KeyboardScreen(std::string title, std::string hint, TakeText take)
      : TypingScreen(std::move(title), std::move(hint), std::move(take)) {}

  ScreenId id() const override { return ScreenId::Keyboard; }

  void show(Ui& ui, Context& context) override {
    constexpr std::array<std::string_view, 4> kLayers{
        "qwertyuiopasdfghjkl'zxcvbnm,.-", "QWERTYUIOPASDFGHJKL&ZXCVBNM!?/",
        "1234567890()+=:%#@$€£¡¿\"*<>;_×", "áéíóúñüçàèâêîôäößãõåøæÁÉÍÓÚÑÜÇ"};
    Box page = staff_page(ui, context, *this, title_);
    const Box note = page.cut_top(ui.portrait() ? 120 : 44, 4);
    draw_typed(ui, page.cut_top(ui.portrait() ? 130 : 72, 10), note, 38);
    page.height = std::min(page.height, 600.0);
    Box bar = page.cut_bottom(ui.portrait() ? 170 : 84, 8);

    const std::vector<Box> keys = ui.portrait() ? page.grid(8, 4, 4) : page.grid(10, 3, 6);
    std::string_view letters = kLayers.at(layer_);
    for (std::size_t key = 0; !letters.empty(); ++key) {
      const std::string letter(letters.begin(),
                               std::find_if(letters.begin() + 1, letters.end(), starts_character));
      letters.remove_prefix(letter.size());
      if (ui.button(letter, keys.at(key),
                    {.label = letter, .colour = kNight, .text_size = 44, .font = Font::Body}))
        type(letter);
    }
    draw_tabs(ui, ui.portrait() ? bar.cut_top(80, 8) : bar.cut_left(440, 12),
              {"abc", "ABC", "123", "áñü"}, layer_);
    if (ui.button("ok", bar.cut_right(150, 10), {"OK", "", kGreen, 40}) || ui.pressed(Key::Enter))
      submit(ui, context);
    if ((ui.button("erase", bar.cut_right(120, 10), {.icon = "icon_backspace", .colour = kNight}) ||
         ui.pressed(Key::Erase)) &&
        !typed_.empty())
      typed_.erase(std::find_if(typed_.rbegin(), typed_.rend(), starts_character).base() - 1,
                   typed_.end());
    if (ui.button("space", bar, {.label = "Space"})) type(" ");
    const bool presses_a_button = ui.pressed(Key::Confirm) && !ui.focus.empty();
    if (ui.key && ui.key->character != 0 && !presses_a_button)
      type(boost::locale::conv::utf_to_utf<char>(std::u32string{ui.key->character}));
  }

 private:
  void type(const std::string& letter) {
    if (typed_.empty() && layer_ == 1) layer_ = 0;
    if (count_characters(typed_) < 80) typed_ += letter;
  }

  std::size_t layer_ = 1;
};

}  // namespace

ScreenPointer ask_digits(std::string title, std::string text, bool with_point, TakeText take) {
  return std::make_shared<NumberPadScreen>(std::move(title), std::move(text), with_point,
                                           std::move(take));
}

ScreenPointer ask_count(std::string title, std::string text, Range limits, TakeCount take) {
  return ask_digits(std::move(title), std::move(text), false,
                    [limits, take = std::move(take)](Context& context, const std::string& typed) {
                      take(context, parse_count("This", typed, limits.low, limits.high));
                    });
}

ScreenPointer ask_money(std::string title, std::string text, const Currency& currency,
                        TakeMoney take) {
  return ask_digits(std::move(title), std::move(text), true,
                    [currency, take = std::move(take)](Context& context, const std::string& typed) {
                      take(context, currency.parse(typed));
                    });
}

ScreenPointer ask_amount(std::string title, const std::string& text, const MoneySettings& money,
                         TakeMoney take) {
  if (money.token.empty())
    return ask_money(std::move(title), fmt::format("{} Type it in {}.", text, money.currency.code),
                     money.currency, std::move(take));
  return ask_count(std::move(title), fmt::format("{} Type the number of tickets.", text),
                   {0, 1'000'000},
                   [each = money.smallest_coin, take = std::move(take)](
                       Context& context, Count tokens) { take(context, each * tokens); });
}

ScreenPointer ask_text(std::string title, std::string text, TakeText take) {
  return std::make_shared<KeyboardScreen>(std::move(title), std::move(text), std::move(take));
}

}  // namespace lastcup
