#include "screens/parts/trophy.hpp"

#include "ui/motion.hpp"

namespace lastcup {
namespace {

// It is drawn at one size and zoomed, so that its flight needs a single raster.
constexpr double kHeldSize = 136;
constexpr double kWaitingZoom = 0.66;

}  // namespace

Box barkers_trophy(const Stage& stage) {
  return {stage.barker.centre().x - 162, stage.barker.bottom() + 24 - kHeldSize, kHeldSize,
          kHeldSize};
}

void draw_trophy(Ui& ui, const Stage& stage, const TableView& view) {
  const Round& round = view.round;
  const std::size_t left = round.moves.size() - view.moves_shown;
  double flown = 0;
  if (left <= 1 && round.game().is_over(round.position)) flown = left == 0 ? 1 : ease(view.moving);
  const std::optional<Vec> foot = board_of(round.rules.kind).goal(stage, view);
  if (view.dealing < 1 || (!foot && flown == 0)) return;

  const Vec from = foot ? *foot - Vec{0, kHeldSize * kWaitingZoom / 2} : stage.table.centre();
  const bool house_won = flown > 0 && round.mover(round.moves.size() - 1) == Side::House;
  const Vec to = house_won ? barkers_trophy(stage).centre() : stage.table.centre();
  const Vec centre = from + (to - from) * flown - Vec{0, 70 * arc(flown)};
  if (!house_won && flown > 0)
    ui.draw(Picture{"glow", Box::around(centre, 320, 320), kGold, 0, flown});
  ui.draw(Picture{.art = "trophy",
                  .box = Box::around(centre, kHeldSize, kHeldSize),
                  .zoom = std::lerp(foot ? kWaitingZoom : 0, house_won ? 1 : 1.25, flown)});
}

}  // namespace lastcup
