#include "ui/ui.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"

namespace lastcup {
namespace {

bool is_light(Colour colour) {
  return 3 * (colour >> 16U) + 6 * (colour >> 8U & 0xFFU) + (colour & 0xFFU) > 1750;
}

}  // namespace

double room_for(std::string_view words, double text_size) {
  return text_size * (0.52 * static_cast<double>(count_characters(words)) + 0.8);
}

void Ui::headline(std::string words, Box box, double size, Colour colour, Align align) {
  draw(Text{std::move(words), box, size, colour, Font::Display, align, is_light(colour)});
}

bool Ui::button(const std::string& id, Box box, const Button& button) {
  if (button.enabled) targets.push_back({id, box});
  const bool down = button.enabled && !button.discreet && fingers.pressing(id, now);
  const double corner = std::min(30.0, box.height * 0.34);
  if (focus == id) draw(Picture{"ring", box.inset(-6), kInk, corner + 4});
  draw(Picture{down ? "button_down" : "button", box, button.enabled ? button.colour : kMauve,
               corner, button.enabled ? 1 : 0.8});

  Box face = box.inset(12, 8).moved({0, down ? 1.0 : -3.5});
  const Colour ink = is_light(button.colour) && button.enabled ? kInk : kWhite;
  const double opacity = button.enabled ? 1 : 0.6;
  if (!button.icon.empty()) {
    const double side =
        std::min(face.height * 0.74, button.text_size * (box.height > 125 ? 1.9 : 1.45));
    Box place = face;
    if (!button.label.empty() && box.height > 125) {
      place = face.cut_top(face.height * 0.55).moved({0, 6});
    } else if (!button.label.empty()) {
      face = face.at_most(side + 6 + room_for(button.label, button.text_size), face.height);
      place = face.cut_left(side + 4, 2);
    }
    draw(Picture{button.icon, Box::around(place.centre(), side, side), ink, 0, opacity});
  }
  if (!button.label.empty())
    draw(Text{button.label, face, button.text_size, button.enabled ? ink : kSand, button.font,
              Align::Centre, button.enabled && ink == kWhite && button.font == Font::Display});

  const bool tapped =
      button.enabled && (gesture.tapped == id || (focus == id && pressed(Key::Confirm)));
  if (tapped) play(Cue::Tap);
  return tapped;
}

bool Ui::switch_button(const std::string& id, Box box, const Button& look) {
  const std::size_t heard = cues.size();
  button(id, box, look);
  cues.resize(heard);
  return look.enabled && gesture.touched == id && !gesture.slid;
}

bool Ui::touch_area(const std::string& id, Box box) {
  targets.push_back({id, box});
  return gesture.touched == id && !gesture.slid;
}

std::string next_focus(const std::vector<Target>& targets, const std::string& focus, Key arrow) {
  static const std::map<Key, Vec> directions{
      {Key::Left, {-1, 0}}, {Key::Right, {1, 0}}, {Key::Up, {0, -1}}, {Key::Down, {0, 1}}};
  if (!directions.contains(arrow) || targets.empty()) return focus;
  const auto from = std::ranges::find(targets, focus, &Target::id);
  if (from == targets.end()) return targets.front().id;

  const Vec way = directions.at(arrow);
  std::string nearest = focus;
  double least = HUGE_VAL;
  for (const Target& target : targets) {
    const Vec step = target.box.centre() - from->box.centre();
    const double ahead = step.x * way.x + step.y * way.y;
    const double effort = ahead + 2 * std::abs(step.x * way.y + step.y * way.x);
    if (ahead > 1 && effort < least) {
      least = effort;
      nearest = target.id;
    }
  }
  return nearest;
}

}  // namespace lastcup
