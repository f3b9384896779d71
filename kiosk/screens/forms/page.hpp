// The parts that staff screens are built from: a page, and what is laid out on it.
#pragma once

#include <functional>

#include "report/document.hpp"
#include "screens/screen.hpp"

namespace lastcup {

/// Draws the card, the title and the ways out, and returns the room that is left.
Box staff_page(Ui& ui, Context& context, Screen& screen, const std::string& title);

/// Labels on the left and values on the right.
void draw_facts(Ui& ui, Box box, const Table& facts);

/// A row of buttons of which one is chosen.
void draw_tabs(Ui& ui, Box box, const std::vector<std::string>& names, std::size_t& chosen);

/// The same for an enum, whose values are in the order of the names.
template <class Enum>
requires std::is_enum_v<Enum>
void draw_tabs(Ui& ui, Box box, const std::vector<std::string>& names, Enum& chosen) {
  auto index = static_cast<std::size_t>(chosen);
  draw_tabs(ui, box, names, index);
  chosen = static_cast<Enum>(index);
}

using Action = std::function<void(Context&)>;

struct Option {
  Button button;
  Action action;
};

/// Buttons in a grid. Each is known by its label.
void draw_options(Ui& ui, Context& context, Box box, std::size_t columns,
                  const std::vector<Option>& options);

/// Tells a typist of the keys that are coins, if there are any.
void warn_of_coin_keys(Ui& ui, const Context& context, Box box);

/// A dot for each digit of a PIN.
void draw_pin_dots(Ui& ui, Box field, std::size_t typed);
/// The same under a note. Returns the room for the keys.
Box draw_pin_field(Ui& ui, const Context& context, Box page, std::size_t typed,
                   const std::string& note);

/// Digits, a key that erases, and one that finishes. Returns true when that one is pressed.
/// `digits` gives the order of the ten keys.
bool draw_keypad(Ui& ui, Box box, std::string& typed, std::size_t longest,
                 std::string_view digits = "1234567890", bool discreet = false);

}  // namespace lastcup
