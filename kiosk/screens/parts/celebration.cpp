#include "screens/parts/celebration.hpp"

#include "ui/motion.hpp"

namespace lastcup {
namespace {

void float_balloons(Ui& ui, Millis time, Box kept_clear, int balloons) {
  for (int i = 0; i < balloons; ++i) {
    const double risen = in_seconds(time) * (260 + 140 * scatter(i, 4)) - 500 * scatter(i, 5);
    const Box balloon = Box::around(
        {ui.canvas.x * (i + 0.5) / balloons + 14 * wave(time, 2.0 + i), ui.canvas.y + 65 - risen},
        130, 130);
    if (balloon.overlaps(ui.whole()) && !balloon.overlaps(kept_clear))
      ui.picture("balloon", balloon, party_colour(static_cast<std::size_t>(i)));
  }
}

/// They open one after another, too slowly to flash.
void let_off_fireworks(Ui& ui, Millis time, Box kept_clear, int rockets) {
  constexpr int kStars = 10;
  for (int i = 0; i < rockets; ++i) {
    const double opened = progress(in_seconds(time), 0.45 * i, 0.45 * i + 1.3);
    if (opened == 0 || opened == 1) continue;
    const Vec centre{ui.canvas.x * (0.12 + 0.6 * (i % 2) + 0.16 * scatter(i, 6)),
                     ui.canvas.y * (0.15 + 0.3 * scatter(i, 7))};
    for (int star = 0; star < kStars; ++star) {
      const double angle = 2 * std::numbers::pi * star / kStars + i;
      const Vec at = centre + Vec{std::cos(angle), std::sin(angle)} * (170 * std::sqrt(opened));
      if (!kept_clear.contains(at))
        ui.draw(Picture{.art = "star",
                        .box = Box::around(at, 44, 44),
                        .opacity = 1 - progress(opened, 0.6, 1),
                        .degrees = 200 * opened});
    }
  }
}

}  // namespace

void throw_confetti(Ui& ui, Millis time, Box kept_clear, int flakes) {
  const double seconds = in_seconds(time);
  for (int i = 0; i < flakes; ++i) {
    const double fallen = seconds * (170 + 160 * scatter(i, 0)) - 900 * scatter(i, 1);
    if (fallen < 0 || fallen > ui.canvas.y) continue;
    const Vec centre{ui.canvas.x * scatter(i, 2) + 26 * std::sin(2 * seconds + i), fallen};
    if (kept_clear.contains(centre)) continue;
    const double spin = seconds * (2 + 3 * scatter(i, 3)) + i;
    const Vec half = Vec{std::cos(spin), std::sin(spin)} * 10;
    ui.draw(Stroke{centre - half, centre + half, 10,
                   i % 4 == 0 ? kGold : party_colour(static_cast<std::size_t>(i))});
  }
}

void shine_on(Ui& ui, Vec centre) {
  // Just in front of the tent, so that the counter hides its lower rays. They are soft, and
  // at full size their raster would hold up the first frame.
  ui.scene.backdrop.insert(ui.scene.backdrop.begin() + 1,
                           {"burst", Box::around(centre, 440, 440), kGold, 0, 0.6, 2.5});
}

void celebrate_climb(Ui& ui, const Match& match, Millis time, Box kept_clear) {
  const int won = static_cast<int>(match.rungs_won());
  const int top = reached_the_top(match);
  throw_confetti(ui, time, kept_clear, 30 + 30 * won + 30 * top);
  float_balloons(ui, time, kept_clear, 4 * (won - 1 + top));
  let_off_fireworks(ui, time, kept_clear, 2 * std::max(0, won - 2) + 10 * top);
}

}  // namespace lastcup
