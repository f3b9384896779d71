// One pass over a screen. The screen says what it shows and asks, on the spot, whether that was
// touched. There is a pass for each input, then one more for the picture.
#pragma once

#include "ui/cue.hpp"
#include "ui/fingers.hpp"
#include "ui/scene.hpp"

namespace lastcup {

/// The smallest target: 9 mm on a seven-inch panel.
inline constexpr double kFingerSize = 70;

/// A width that holds `words` on one line. It is a generous guess, since only the display has
/// fonts.
double room_for(std::string_view words, double text_size);

struct Button {
  std::string label;
  std::string_view icon;
  Colour colour = kBlue;
  double text_size = 30;
  bool enabled = true;
  /// A button that hides which of its kind was pressed, on a PIN pad.
  bool discreet = false;
  Font font = Font::Display;
};

struct Ui {
  Vec canvas;
  Millis now{};
  const Fingers& fingers;
  Gesture gesture;
  std::optional<Keystroke> key;
  std::string focus;  // the target that the arrow keys are on

  Scene scene;
  std::vector<Target> targets;
  std::vector<Cue> cues;

  bool portrait() const { return canvas.y > canvas.x; }
  Box whole() const { return {0, 0, canvas.x, canvas.y}; }
  bool pressed(Key wanted) const { return key && key->key == wanted; }

  bool pressed_an_arrow() const {
    return pressed(Key::Left) || pressed(Key::Right) || pressed(Key::Up) || pressed(Key::Down);
  }

  void behind(const Picture& picture) { scene.backdrop.push_back(picture); }
  void draw(Figure figure) { scene.figures.push_back(std::move(figure)); }
  void play(Cue cue) { cues.push_back(cue); }

  void picture(std::string_view art, Box box, Colour tint = kCream) {
    draw(Picture{art, box, tint});
  }
  void icon(std::string_view art, Box box, Colour tint = kCream) {
    picture(art, box.fitted(), tint);
  }
  void plate(Box box, Colour colour, double corner = 20, double opacity = 1) {
    draw(Picture{"plate", box, colour, corner, opacity});
  }

  /// Running text.
  void text(std::string words, Box box, double size = 28, Colour colour = kInk,
            Align align = Align::Centre) {
    draw(Text{std::move(words), box, size, colour, Font::Body, align});
  }
  /// Display type. Light colours get an outline.
  void headline(std::string words, Box box, double size, Colour colour = kCream,
                Align align = Align::Centre);

  /// True once, when it is tapped.
  bool button(const std::string& id, Box box, const Button& button);
  /// A button that only changes a choice, and so answers as soon as a finger lands.
  bool switch_button(const std::string& id, Box box, const Button& look);
  /// An unmarked area that answers as soon as a finger lands. For choices that commit nothing.
  bool touch_area(const std::string& id, Box box);
};

/// The target that an arrow key leads to from `focus`.
std::string next_focus(const std::vector<Target>& targets, const std::string& focus, Key arrow);

}  // namespace lastcup
