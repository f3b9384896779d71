#include "screens/parts/stage.hpp"

namespace lastcup {
namespace {

/// Each bulb lights once in three steps: below 1 Hz, far from the 3 Hz that can cause seizures.
constexpr Millis kChaseStep{400};

void tile(Ui& ui, std::string_view art, Box box, double tile_width) {
  const auto tiles = static_cast<std::size_t>(std::round(box.width / tile_width));
  for (const Box& cell : box.grid(tiles, 1, 0)) ui.behind({art, cell});
}

void string_bulbs(Ui& ui, const std::vector<Vec>& sockets, double size, Millis chase) {
  auto turn = chase / kChaseStep;
  for (const Vec socket : sockets) {
    ui.behind({"bulb_off", Box::around(socket, size, size)});
    if (turn++ % 3 != 0) ui.picture("bulb_on", Box::around(socket, size, size));
  }
}

void hang_awning(Ui& ui, Millis chase) {
  const Box awning{0, 0, ui.canvas.x, 80};
  tile(ui, "valance", awning, 160);
  std::vector<Vec> sockets;
  for (const Box& cell : awning.grid(static_cast<std::size_t>(awning.width / 40), 1, 0))
    sockets.push_back({cell.centre().x, 13});
  string_bulbs(ui, sockets, 40, chase);
}

void hang_curtains(Ui& ui, double bottom) {
  const double width = ui.portrait() ? 80 : 110;
  ui.behind({"curtain", {0, 0, width, bottom}});
  ui.behind({.art = "curtain", .box = {ui.canvas.x - width, 0, width, bottom}, .mirrored = true});
}

/// A counter from `top` down to `bottom`, whose table top keeps its depth whatever its height.
void build_counter(Ui& ui, double top, double bottom) {
  constexpr double kHeight = 190;
  if (bottom - top > kHeight) tile(ui, "counter", {0, bottom - kHeight, ui.canvas.x, kHeight}, 160);
  tile(ui, "counter", {0, top, ui.canvas.x, std::min(kHeight, bottom - top)}, 160);
}

bool is_roomy(Layout layout) { return layout == Layout::Offer || layout == Layout::LadderOffer; }

Stage landscape_stage(Ui& ui, Layout layout) {
  const bool roomy = is_roomy(layout);
  const auto [width, height] = ui.canvas;
  const double counter = height - 190;
  hang_curtains(ui, counter + 20);
  build_counter(ui, counter, height);
  Box room{24, 86, width - 48, counter + 36 - 86};
  Stage stage{.sidebar =
                  room.cut_left(layout == Layout::LadderOffer ? 380 : (roomy ? 290 : 214), 14)};
  stage.sidebar.height = std::min(stage.sidebar.height - 46, 520.0);
  const Box wing = room.cut_right(304, 10);
  stage.banner = room.cut_top(roomy ? 128 : 58, 4).at_most(roomy ? 520 : 420, 128);
  stage.table = room;
  stage.barker = {wing.x + 4, counter - 330, 276, 331};
  stage.bubble = {wing.x, stage.barker.y - 118, wing.width, 112};
  stage.controls = {24, height - 108, width - 48, 96};
  stage.corner = stage.controls.cut_left(150, 12).inset(0, 10);
  stage.main_row = stage.controls;
  stage.player_tray = {stage.sidebar.centre().x, counter + 40};
  stage.house_tray = {wing.x + 40, counter + 40};
  if (layout == Layout::Climb) {
    stage.sidebar.height = counter + 76 - stage.sidebar.y;
    stage.shelf = stage.sidebar.inset(0, 60);
    stage.purse = {wing.x + 30, counter + 24, wing.width - 30, 52};
  } else if (layout == Layout::LadderOffer) {
    stage.shelf = {stage.sidebar.x, 70, stage.sidebar.width, counter + 76 - 70};
    stage.purse = stage.shelf.cut_bottom(70, 6);
  }
  return stage;
}

/// The barker stands at a second counter, above the table.
Stage portrait_stage(Ui& ui, Layout layout) {
  const bool roomy = is_roomy(layout);
  const auto [width, height] = ui.canvas;
  const double shelf = layout == Layout::Offer ? 500 : 440;
  const double counter = height - 290;
  hang_curtains(ui, counter + 20);
  build_counter(ui, shelf, shelf + (roomy ? 190 : 130));
  build_counter(ui, counter, height);
  Stage stage{.banner = {width / 2 - 230, shelf + 58, 460, 62},
              .sidebar = {16, 86, width - 32, 62}};
  if (roomy) {
    stage.banner = {width / 2 - 280, 84, 560, 140};
    stage.sidebar = {16, shelf + 30, width - 32, 210};
  }
  if (layout == Layout::LadderOffer) {
    stage.banner.height = 120;
    stage.sidebar = stage.shelf = {16, shelf + 34, width - 32, counter - shelf - 204};
  }
  const double table_top = roomy ? stage.sidebar.bottom() + 4 : shelf + 136;
  stage.table = {34, table_top, width - 68, counter + 36 - table_top};
  stage.barker = {width - 290, shelf - 281, 235, 282};
  stage.bubble = {40, stage.barker.y + 18, stage.barker.x - 52, 150};
  stage.controls = {20, height - 208, width - 40, 196};
  stage.main_row = Box(stage.controls).cut_top(104);
  stage.corner = {20, height - 90, 150, 76};
  stage.player_tray = {120, shelf + 28};
  stage.house_tray = {stage.barker.x - 10, shelf + 28};
  if (layout == Layout::Climb) {
    stage.bubble = {20, 156, stage.barker.x - 32, 116};
    stage.shelf = {20, 280, stage.barker.x - 32, shelf + 36 - 280};
    stage.purse = stage.sidebar.at_most(300, 62);
  } else if (layout == Layout::LadderOffer) {
    stage.barker = {width - 260, shelf - 233, 195, 234};
    stage.bubble = {40, stage.barker.y + 10, stage.barker.x - 52, 130};
    stage.purse = {40, shelf - 66, stage.bubble.width - 20, 88};
  }
  return stage;
}

std::string_view pose_of(Mood mood, Millis time) {
  constexpr std::array kPoses{"barker_idle",      "barker_think", "barker_take",
                              "barker_surprised", "barker_cheer", "barker_kind"};
  if (mood == Mood::Idle && time % Millis(4200) > Millis(4040)) return "barker_blink";
  return kPoses.at(static_cast<std::size_t>(mood));
}

}  // namespace

void pitch_tent(Ui& ui, Millis chase) {
  ui.behind({"tent", ui.whole()});
  hang_curtains(ui, ui.canvas.y);
  hang_awning(ui, chase);
}

Stage set_stage(Ui& ui, Millis chase, Layout layout) {
  ui.behind({"tent", ui.whole()});
  const Stage stage = ui.portrait() ? portrait_stage(ui, layout) : landscape_stage(ui, layout);
  hang_awning(ui, chase);
  return stage;
}

Box set_card(Ui& ui) {
  pitch_tent(ui);
  const Box card{14, 44, ui.canvas.x - 28, ui.canvas.y - 56};
  ui.behind({.art = "panel", .box = card, .corner = 32});
  return card.inset(30, 26);
}

void draw_barker(Ui& ui, const Stage& stage, Mood mood, const std::string& speech, Millis time) {
  ui.picture(pose_of(mood, time), stage.barker);
  if (speech.empty()) return;
  const Box& bubble = stage.bubble;
  ui.draw(Picture{.art = "bubble", .box = bubble, .corner = 28});
  if (ui.portrait())
    ui.draw(Picture{.art = "bubble_tail",
                    .box = Box::around({bubble.right() + 9, bubble.centre().y}, 40, 30),
                    .degrees = -90});
  else
    ui.draw(Picture{.art = "bubble_tail",
                    .box = {bubble.x + 40, bubble.bottom() - 6, 40, 30},
                    .mirrored = true});
  ui.text(speech, bubble.inset(16, 10), 30);
}

void draw_sign(Ui& ui, Box box, const std::string& title, double size, Millis chase) {
  ui.behind({.art = "sign", .box = box, .corner = 32});
  const Box rail = box.inset(12);
  const std::array corners{Vec{rail.x, rail.y}, Vec{rail.right(), rail.y},
                           Vec{rail.right(), rail.bottom()}, Vec{rail.x, rail.bottom()}};
  std::vector<Vec> sockets;
  for (std::size_t side = 0; side < corners.size(); ++side) {
    const Vec along = corners.at((side + 1) % corners.size()) - corners.at(side);
    const int bulbs = static_cast<int>(along.length() / 34);
    for (int i = 0; i < bulbs; ++i) sockets.push_back(corners.at(side) + along * (1.0 * i / bulbs));
  }
  string_bulbs(ui, sockets, 30, chase);
  ui.draw(Text{title, box.inset(34, 24), size, kCream, Font::Title, Align::Centre, true});
}

}  // namespace lastcup
