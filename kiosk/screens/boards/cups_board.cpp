#include "screens/boards/cups_board.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ui/motion.hpp"

namespace lastcup {
namespace {

// In cup widths.
constexpr double kCupHeight = 1.1;
constexpr double kNesting = 0.24;
constexpr double kLift = 0.42;

// How far up a finger goes before the cups follow it, and before they are off the stack.
constexpr double kLeastPull = 40;
constexpr double kFullPull = 100;

constexpr double kTrayCupWidth = 52;
constexpr std::size_t kCupsShownInTray = 6;

/// Where the cups of one deal stand.
class CupLayout {
 public:
  CupLayout(const Stage& stage, const Position& deal) {
    const auto stacks = static_cast<double>(deal.size());
    slots_ = stage.table.at_most(190 * stacks, HUGE_VAL).grid(deal.size(), 1, 0);
    const double tallest = kCupHeight + kNesting * (std::ranges::max(deal) - 1) + kLift;
    // A few sizes only, so that their rasters stay cached.
    width_ =
        6 * std::floor(
                std::min({slots_[0].width * 0.9, (stage.table.height - 12) / tallest, 144.0}) / 6);
  }

  double cup_width() const { return width_; }
  Box slot(std::size_t pile) const { return slots_.at(pile); }
  Vec foot(std::size_t pile) const { return {slot(pile).centre().x, slot(pile).bottom()}; }

  /// Cups count from 0 at the bottom.
  Box cup(std::size_t pile, int level) const {
    return {foot(pile).x - width_ / 2, foot(pile).y - width_ * (kCupHeight + kNesting * level),
            width_, width_ * kCupHeight};
  }
  Vec above(std::size_t pile, int height) const {
    return {foot(pile).x, height == 0 ? foot(pile).y - 22 : cup(pile, height - 1).y - 6};
  }

 private:
  std::vector<Box> slots_;
  double width_;
};

Box tray_cup(const Stage& stage, Side side, std::size_t level) {
  const Vec foot = side == Side::Player ? stage.player_tray : stage.house_tray;
  const double rise = kNesting * static_cast<double>(std::min(level, kCupsShownInTray - 1));
  return {foot.x - kTrayCupWidth / 2, foot.y - kTrayCupWidth * (kCupHeight + rise), kTrayCupWidth,
          kTrayCupWidth * kCupHeight};
}

/// The colours of the cups that a side has taken so far.
std::vector<Colour> taken_by(Side side, const TableView& view) {
  std::vector<Colour> colours;
  for (std::size_t i = 0; i < view.moves_shown; ++i)
    if (const Move move = view.round.moves[i]; view.round.mover(i) == side)
      colours.insert(colours.end(), static_cast<std::size_t>(move.count), party_colour(move.pile));
  return colours;
}

void draw_trays(Ui& ui, const Stage& stage, const TableView& view) {
  for (const Side side : {Side::Player, Side::House}) {
    const std::vector<Colour> taken = taken_by(side, view);
    std::size_t level = 0;
    for (const Colour colour : std::span(taken).last(std::min(taken.size(), kCupsShownInTray)))
      ui.picture("cup", tray_cup(stage, side, level++), colour);
  }
}

/// The cups of the move under way lift, then fly to the side that took them.
void draw_flight(Ui& ui, const Stage& stage, const CupLayout& layout, const TableView& view,
                 int height) {
  const Move move = view.round.moves.at(view.moves_shown);
  const Side side = view.round.mover(view.moves_shown);
  const double lifted = side == Side::Player ? 1 : ease(progress(view.moving, 0, 0.3));
  const double flown = ease(progress(view.moving, side == Side::Player ? 0 : 0.35, 1));
  for (int i = 0; i < move.count; ++i) {
    const Box from = layout.cup(move.pile, height - move.count + i)
                         .moved({0, -lifted * kLift * layout.cup_width()})
                         .moved(side == Side::Player ? view.carried : Vec());
    const Box to = tray_cup(stage, side, taken_by(side, view).size() + static_cast<std::size_t>(i));
    const Vec way = to.centre() - from.centre();
    ui.draw(Picture{.art = "cup",
                    .box = from.moved(way * flown - Vec{0, 90 * arc(flown)}),
                    .tint = party_colour(move.pile),
                    .opacity = view.trays ? 1 : 1 - progress(flown, 0.5, 0.9),
                    .zoom = std::lerp(1.0, to.width / from.width, flown),
                    .degrees = (side == Side::Player ? -30 : 30) * arc(flown)});
  }
}

void draw_stack(Ui& ui, const CupLayout& layout, const TableView& view, std::size_t pile,
                int height) {
  const double width = layout.cup_width();
  const int lifted = view.selected && view.selected->pile == pile ? view.selected->count : 0;
  const bool explained = std::ranges::count(view.explained, pile) > 0;
  const auto stacks = static_cast<double>(view.round.deal.size());
  ui.draw(Picture{.art = "shadow",
                  .box = Box::around(layout.foot(pile) - Vec{0, 6}, width * 1.25, width * 0.3),
                  .opacity = height > 0 ? 1 : 0.45});
  for (int level = 0; level < height; ++level) {
    const double due = 0.35 * static_cast<double>(pile) / stacks + 0.4 * level / height;
    const double fallen = progress(view.dealing, due, due + 0.25);
    if (fallen == 0) break;
    Box cup = layout.cup(pile, level).moved({0, -260 * (1 - fallen * fallen)});
    Colour colour = party_colour(pile);
    if (explained) {
      // Threes alternate in colour and stand apart; the leftovers are gold.
      colour = level >= height - height % 3 ? kGold : (level / 3 % 2 == 0 ? kBlue : kTeal);
      const int threes_below = level / 3;
      cup = cup.moved({0, -0.2 * width * threes_below});
    }
    if (level >= height - lifted) cup = cup.moved(view.carried - Vec{0, kLift * width});
    if (level == height - lifted)
      ui.picture("glow", Box::around(cup.centre(), 1.9 * width, 1.9 * width), kGold);
    ui.draw(Picture{.art = "cup",
                    .box = cup,
                    .tint = level >= height - lifted && !explained ? kGold : colour,
                    .opacity = std::min(1.0, 3 * fallen)});
  }
  if (view.dealing == 1)
    draw_badge(ui, layout.foot(pile) + Vec{0, 21}, std::to_string(height), lifted > 0);
  if (explained)
    draw_tag(ui, {layout.foot(pile).x, layout.slot(pile).y + 14}, "star",
             std::to_string(height % 3), kInk);
}

/// At most one tag for each stack: what is selected, what would win, or what the house just took.
void draw_tags(Ui& ui, const CupLayout& layout, const TableView& view, const Position& position) {
  for (std::size_t pile = 0; pile < position.size(); ++pile) {
    const int height = position[pile];
    // Tags sit on the top cup, which leaves the tallest stack its headroom.
    Vec foot = layout.above(pile, height) + Vec{0, height == 0 ? 0 : 58.0};
    const auto tag = [&](std::string_view icon, const std::string& words, Colour colour) {
      draw_tag(ui, foot, icon, words, colour);
      foot.y -= 42;
    };
    if (view.selected && view.selected->pile == pile) {
      foot = foot + view.carried - Vec{0, kLift * layout.cup_width()};
      if (view.may_drop)
        tag("icon_tick", std::to_string(view.selected->count), kGreen);
      else if (view.explained.empty())
        tag("icon_up", std::to_string(view.selected->count), kInk);
      continue;
    }
    if (view.mistake && view.mistake->pile == pile)
      tag("icon_cross", std::to_string(view.mistake->count), kDarkRed);
    for (const Move hint : view.hints)
      if (hint.pile == pile) tag("icon_tick", std::to_string(hint.count), kGreen);
    if (view.moves_shown == 0 || !view.hints.empty() || view.mistake || !view.explained.empty())
      continue;
    const std::size_t last = view.moves_shown - 1;
    if (const Move move = view.round.moves[last];
        view.round.mover(last) == Side::House && move.pile == pile) {
      foot = layout.above(pile, height);
      tag("icon_hat", fmt::format("-{}", move.count), kCream);
    }
  }
}

}  // namespace

void CupsBoard::draw(Ui& ui, const Stage& stage, const TableView& view) const {
  const CupLayout layout(stage, view.round.deal);
  const Position position = view.position();
  const Position standing =
      view.moving > 0 ? view.round.position_after(view.moves_shown + 1) : position;
  if (view.trays) draw_trays(ui, stage, view);
  for (std::size_t pile = 0; pile < standing.size(); ++pile)
    draw_stack(ui, layout, view, pile, standing[pile]);
  if (view.moving > 0)
    draw_flight(ui, stage, layout, view, position[view.round.moves.at(view.moves_shown).pile]);
  else if (view.dealing == 1)
    draw_tags(ui, layout, view, position);
}

void CupsBoard::choose(Ui& ui, const Stage& stage, const TableView& view, Box controls,
                       Choosing& choosing) const {
  const CupLayout layout(stage, view.round.deal);
  for (std::size_t pile = 0; pile < choosing.position.size(); ++pile) {
    const Move one{pile, 1};
    const Move two{pile, 2};
    Box area = layout.slot(pile);
    area.height += 44;
    if (!(choosing.allows(one) || choosing.allows(two)) ||
        !ui.touch_area(fmt::format("pile {}", pile), area))
      continue;
    choosing.selected =
        choosing.allows(two) && (choosing.selected == one || !choosing.allows(one)) ? two : one;
    ui.play(Cue::Select);
  }

  const std::vector<Box> cells = controls.grid(2, 1);
  for (const int count : {1, 2}) {
    const Move move{choosing.selected.value_or(Move()).pile, count};
    const Box cell = cells[static_cast<std::size_t>(count - 1)];
    const bool possible = choosing.selected && choosing.allows(move);
    const bool chosen = choosing.selected == move;
    if (ui.switch_button(fmt::format("count {}", count), cell,
                         {.colour = chosen ? kGold : kNight, .enabled = possible})) {
      choosing.selected = move;
      ui.play(Cue::Select);
    }
    Box face = cell.at_most(count == 1 ? 130 : 170, 60).moved({0, -4});
    for (int i = 0; i < count; ++i)
      ui.draw(
          Picture{"cup", face.cut_left(42, 2).fitted(1 / kCupHeight), kRed, 0, possible ? 1 : 0.4});
    ui.headline(std::to_string(count), face, 42, chosen ? kInk : kCream);
    if (chosen) ui.icon("icon_tick", {cell.right() - 38, cell.y + 10, 26, 26}, kInk);
  }
}

bool CupsBoard::follow(const Stage& stage, const TableView& view, const Drag& drag,
                       Choosing& choosing) const {
  const CupLayout layout(stage, view.round.deal);
  const std::size_t pile = choosing.selected->pile;
  const Box top = layout.cup(pile, choosing.position[pile] - 1);
  const double lift = kLift * layout.cup_width();
  const Vec way = drag.at - drag.from;
  const double pull = -way.y;
  // A sleeve goes across or down, and need not start on a cup.
  if (drag.from.y < top.y - lift || pull < kLeastPull || std::abs(way.x) > 0.7 * pull) return false;

  const int held = drag.from.y <= top.bottom() ? 1 : 2;
  choosing.selected->count = choosing.allows({pile, held}) ? held : 3 - held;
  // They are lifted already, and stop short of the top of the screen.
  choosing.carried = {way.x, -std::clamp(pull - lift, 0.0, std::max(0.0, top.y - lift - 20))};
  return pull >= kFullPull;
}

Sweep CupsBoard::sweep_for(const Stage& stage, const TableView& view, Move move) const {
  const CupLayout layout(stage, view.round.deal);
  const Box cup = layout.cup(move.pile, view.position().at(move.pile) - move.count);
  const Vec grip{cup.centre().x, move.count == 1 ? cup.centre().y : cup.bottom() - 4};
  return {grip, grip - Vec{0, 1.4 * kFullPull}};
}

Vec CupsBoard::where_to_touch(const Stage& stage, const TableView& view, Move move) const {
  const int height = view.position().at(move.pile);
  return CupLayout(stage, view.round.deal).cup(move.pile, height / 2).centre();
}

std::optional<Vec> CupsBoard::goal(const Stage& stage, const TableView& view) const {
  const Position position = view.position();
  if (std::ranges::count(position, 0) != std::ssize(position) - 1) return std::nullopt;
  const auto last = static_cast<std::size_t>(std::ranges::max_element(position) - position.begin());
  const CupLayout layout(stage, view.round.deal);
  const double inwards = 2 * last < position.size() ? 1 : -1;
  return layout.foot(last) + Vec{inwards * (layout.cup_width() / 2 + 40), 0};
}

std::string CupsBoard::tell(const Context& context, const std::string& key,
                            const Position& position, Move move) const {
  return context.say("cups." + key, context.say(move.count == 1 ? "cups.one" : "cups.two"),
                     position.at(move.pile));
}

void CupsBoard::draw_piece(Ui& ui, Box box) const {
  ui.picture("cup", box.fitted(1 / kCupHeight), kRed);
}

}  // namespace lastcup
