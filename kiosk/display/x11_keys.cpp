#include "display/x11_keys.hpp"

#include <X11/Xutil.h>

#include <map>

namespace lastcup {
namespace {

/// The top row goes by position, since its digits need Shift on some layouts.
constexpr unsigned kKeycodeOfOne = 10;

std::optional<int> top_row_digit(unsigned keycode) {
  if (keycode < kKeycodeOfOne || keycode > kKeycodeOfOne + 9) return std::nullopt;
  return static_cast<int>(keycode - kKeycodeOfOne + 1) % 10;
}

/// The key symbols of Latin-1 are its code points.
char32_t character_of(XKeyEvent& event) {
  KeySym symbol = NoSymbol;
  XLookupString(&event, nullptr, 0, &symbol, nullptr);
  if (symbol >= XK_KP_0 && symbol <= XK_KP_9) symbol = XK_0 + (symbol - XK_KP_0);
  return symbol <= XK_ydiaeresis ? static_cast<char32_t>(symbol) : 0;
}

}  // namespace

std::optional<int> coin_key(unsigned keycode) {
  const int digit = top_row_digit(keycode).value_or(0);
  const int index = digit - CoinKeySettings::kFirstKey;
  return index >= 0 && index < std::ssize(CoinKeySettings().values) ? std::optional(digit)
                                                                    : std::nullopt;
}

Keystroke key_press(XKeyEvent& event) {
  static const std::map<KeySym, Key> meanings{
      {XK_Left, Key::Left},      {XK_Right, Key::Right},     {XK_Up, Key::Up},
      {XK_Down, Key::Down},      {XK_space, Key::Confirm},   {XK_Return, Key::Enter},
      {XK_KP_Enter, Key::Enter}, {XK_BackSpace, Key::Erase}, {XK_Escape, Key::Escape},
      {XK_F2, Key::Staff},       {XK_period, Key::Point},    {XK_comma, Key::Point},
      {XK_KP_Delete, Key::Point}};
  const char32_t character = character_of(event);
  if (const KeySym symbol = XLookupKeysym(&event, 0); meanings.contains(symbol))
    return {.key = meanings.at(symbol), .character = character};
  std::optional<int> digit = top_row_digit(event.keycode);
  if (const KeySym number = XLookupKeysym(&event, 1); number >= XK_KP_0 && number <= XK_KP_9)
    digit = static_cast<int>(number - XK_KP_0);
  if (!digit) return {.character = character};
  const Key meaning = coin_key(event.keycode) ? Key::Coin : Key::Other;
  return {digit == 1 ? Key::Start : meaning, static_cast<char>('0' + *digit), character};
}

}  // namespace lastcup
