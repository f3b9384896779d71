#include "screens/boards/pebbles_board.hpp"

#include <algorithm>
#include <numeric>

#include "ui/motion.hpp"

namespace lastcup {
namespace {

constexpr double kCuttingBoardHeight = 104;
constexpr double kTagRoom = 50;
/// Nobody aims a cut in less.
constexpr Millis kAimingTime{250};

/// Where each heap and pebble of a position lies. Pebbles keep their numbers through a split.
class Heaps {
 public:
  Heaps(const Stage& stage, const TableView& view, const Position& position) {
    const int total = std::reduce(position.begin(), position.end());
    Box table = stage.table;
    table.cut_top(kTagRoom + (view.only_a_show ? 0 : kCuttingBoardHeight));
    // One size for the whole game, at which its last and widest position still fits.
    const double most_heaps = std::floor((std::sqrt(8.0 * total + 1) - 1) / 2);
    diameter_ = 2 * std::floor(std::min({table.width / (2.35 * most_heaps),
                                         table.height / (0.5 * most_heaps + 1.6), 60.0}) /
                               2);
    const int most_rows = std::max(2, static_cast<int>(table.height / diameter_ / kRowPitch));

    std::vector<int> columns;
    std::vector<double> widths;
    for (const int size : position) {
      const int roomy =
          position.size() <= 3 ? static_cast<int>(std::ceil(std::sqrt(size))) : std::min(size, 2);
      columns.push_back(std::max(roomy, (size + most_rows - 1) / most_rows));
      widths.push_back(std::max(columns.back() * diameter_ + 10, size > 1 ? kFingerSize : 50));
    }
    const double packed = std::reduce(widths.begin(), widths.end());
    const double gap =
        std::min((table.width - packed) / static_cast<double>(position.size()), 60.0);
    double left = table.centre().x - (packed + gap * static_cast<double>(position.size())) / 2;
    for (std::size_t pile = 0; pile < position.size(); ++pile) {
      slots_.push_back({left, table.y, widths[pile] + gap, table.height});
      left = slots_.back().right();
      lay_heap(position[pile], columns[pile]);
    }
  }

  double diameter() const { return diameter_; }
  Box slot(std::size_t pile) const { return slots_.at(pile); }
  Vec foot(std::size_t pile) const { return {slot(pile).centre().x, slot(pile).bottom()}; }
  Box outline(std::size_t pile) const { return outlines_.at(pile); }
  Vec pebble(int number) const { return pebbles_.at(static_cast<std::size_t>(number)); }

 private:
  static constexpr double kRowPitch = 0.88;

  void lay_heap(int size, int columns) {
    const Vec base = foot(slots_.size() - 1);
    for (int i = 0; i < size; ++i) {
      const int row = i / columns;
      const int in_row = std::min(columns, size - row * columns);
      pebbles_.push_back(base + Vec{i % columns - (in_row - 1) / 2.0, -0.55 - kRowPitch * row} *
                                    diameter_);
    }
    const double top = pebbles_.back().y - diameter_ / 2;
    outlines_.push_back({base.x - columns * diameter_ / 2, top, columns * diameter_, base.y - top});
  }

  double diameter_;
  std::vector<Box> slots_;
  std::vector<Box> outlines_;
  std::vector<Vec> pebbles_;
};

/// A heap's colour goes with its size, so no two neighbours in size look alike.
Colour colour_of(int size) { return party_colour(static_cast<std::size_t>(size)); }

/// The pebbles to the left of the cut, as the player made it.
int left_of_cut(const TableView& view, int size) {
  return view.from_the_right ? size - view.selected->count : view.selected->count;
}

Box cutting_board(const Stage& stage, int size) {
  return Box(stage.table)
      .cut_top(kCuttingBoardHeight)
      .at_most(60.0 * size + 170, kCuttingBoardHeight);
}

Box row_of(const Stage& stage, int size) { return cutting_board(stage, size).inset(80, 0); }

void cut_at(Vec finger, const Stage& stage, Choosing& choosing) {
  const int size = choosing.position[choosing.selected->pile];
  const Box row = row_of(stage, size);
  const int left =
      std::clamp(static_cast<int>(std::lround((finger.x - row.x) / row.width * size)), 1, size - 1);
  choosing.selected->count = std::min(left, size - left);
  choosing.from_the_right = 2 * left > size;
}

void draw_cutting_board(Ui& ui, const Stage& stage, const TableView& view,
                        const Position& position) {
  const std::size_t pile = view.selected->pile;
  const int size = position[pile];
  const int left = left_of_cut(view, size);
  const bool legal = view.round.game().is_legal(position, *view.selected);
  Box board = cutting_board(stage, size);
  if (view.may_drop) ui.plate(board.inset(-7), kGreen, 30);
  ui.draw(Picture{.art = "bubble", .box = board, .corner = 24});
  ui.headline(std::to_string(left), board.cut_left(62).inset(6, 20), 46, legal ? kInk : kDarkRed);
  ui.headline(std::to_string(size - left), board.cut_right(62).inset(6, 20), 46,
              legal ? kInk : kDarkRed);

  // A long row zigzags, so that its pebbles stay large enough to see.
  const Box row = row_of(stage, size);
  const double pitch = row.width / size;
  const int lanes = std::clamp(static_cast<int>(std::ceil(26 / pitch)), 1, 3);
  const double diameter = std::floor(std::min({pitch * lanes * 0.92, 70.0 / lanes, 50.0}));
  for (int i = 0; i < size; ++i) {
    const Vec centre{row.x + pitch * (i + 0.5) + (i < left ? -1 : 1) * diameter * 0.16 * lanes,
                     row.centre().y + (i % lanes - (lanes - 1) / 2.0) * diameter};
    ui.picture("pebble", Box::around(centre, diameter, diameter),
               i < left ? kGold : colour_of(size));
  }
  for (const Move hint : view.hints)
    if (hint.pile == pile)
      ui.icon("icon_tick", Box::around({row.x + pitch * hint.count, row.y + 14}, 18, 18), kGreen);
  const Vec cut{row.x + pitch * left, row.centre().y};
  ui.plate(Box::around(cut, 6, 92), legal ? kGreen : kDarkRed, 3);
  ui.picture("disc", Box::around(cut + Vec{0, 50}, 32, 32), legal ? kGreen : kDarkRed);
  ui.icon(legal ? "icon_tick" : "icon_cross", Box::around(cut + Vec{0, 50}, 20, 20), kWhite);
}

void draw_heaps(Ui& ui, const Stage& stage, const TableView& view) {
  const Position before = view.position();
  const Position position =
      view.moving > 0 ? view.round.position_after(view.moves_shown + 1) : before;
  const Heaps from(stage, view, before);
  const Heaps to(stage, view, position);
  const double along = view.moving > 0 ? ease(view.moving) : 1;
  const double total = std::reduce(position.begin(), position.end());
  int number = 0;
  for (std::size_t pile = 0; pile < position.size(); ++pile) {
    const bool picked = view.selected && view.selected->pile == pile && view.moving == 0;
    if (picked) ui.picture("glow", Box::around(to.outline(pile).centre(), 260, 300), kGold);
    if (along == 1)
      ui.picture("shadow", Box::around(to.foot(pile) - Vec{0, 4}, to.outline(pile).width + 24, 24));
    for (int i = 0; i < position[pile]; ++i, ++number) {
      const double fallen =
          progress(view.dealing, 0.7 * number / total, 0.7 * number / total + 0.3);
      const Vec way = to.pebble(number) - from.pebble(number);
      const Vec centre = from.pebble(number) + way * along -
                         Vec{0, 300 * (1 - fallen * fallen) + 0.3 * std::abs(way.x) * arc(along)};
      ui.draw(
          Picture{.art = "pebble",
                  .box = Box::around(centre, to.diameter(), to.diameter()),
                  .tint = picked && i < view.selected->count ? kGold : colour_of(position[pile]),
                  .opacity = std::min(1.0, 3 * fallen),
                  .mirrored = scatter(number, 0) < 0.3});
    }
    if (view.dealing == 1 && view.moving == 0)
      draw_badge(ui, to.foot(pile) + Vec{0, 21}, std::to_string(position[pile]), picked);
  }
}

/// What is in the way of the chosen split; or else the hints; or else the house's last split.
void draw_marks(Ui& ui, const Stage& stage, const TableView& view, const Position& position) {
  const Heaps heaps(stage, view, position);
  const auto above = [&](std::size_t pile) {
    return Vec{heaps.foot(pile).x, heaps.outline(pile).y - 12};
  };
  if (view.selected) {
    const int size = position[view.selected->pile];
    for (std::size_t pile = 0; pile < position.size(); ++pile)
      if (position[pile] == view.selected->count || position[pile] == size - view.selected->count) {
        ui.draw(Picture{"ring", heaps.outline(pile).inset(-7), kWhite, 18});
        draw_tag(ui, above(pile), "icon_cross", std::to_string(position[pile]), kDarkRed);
      }
    return;
  }
  for (std::size_t pile = 0; pile < position.size(); ++pile) {
    const bool mistaken = view.mistake && view.mistake->pile == pile;
    if (mistaken)
      draw_tag(ui, above(pile), "icon_cross", std::to_string(view.mistake->count), kDarkRed);
    if (const auto hint = std::ranges::find(view.hints, pile, &Move::pile);
        hint != view.hints.end())
      draw_tag(ui, above(pile) - Vec{0, mistaken ? 46.0 : 0}, "icon_tick",
               std::to_string(hint->count), kGreen);
  }
  if (!view.hints.empty() || view.moves_shown == 0 ||
      view.round.mover(view.moves_shown - 1) != Side::House)
    return;
  const std::size_t left = view.round.moves[view.moves_shown - 1].pile;
  draw_tag(ui,
           {(above(left).x + above(left + 1).x) / 2, std::min(above(left).y, above(left + 1).y)},
           "icon_hat", fmt::format("{}+{}", position[left], position[left + 1]), kCream);
}

}  // namespace

void PebblesBoard::draw(Ui& ui, const Stage& stage, const TableView& view) const {
  draw_heaps(ui, stage, view);
  if (view.dealing < 1 || view.moving > 0) return;
  const Position position = view.position();
  draw_marks(ui, stage, view, position);
  if (view.selected) draw_cutting_board(ui, stage, view, position);
}

void PebblesBoard::choose(Ui& ui, const Stage& stage, const TableView& view, Box controls,
                          Choosing& choosing) const {
  const Position& position = choosing.position;
  const std::optional<Move> before = choosing.selected;
  const Heaps heaps(stage, view, position);
  for (std::size_t pile = 0; pile < position.size() && !choosing.allowed.empty(); ++pile) {
    const Box slot = heaps.slot(pile);
    const Box area = Box::around(slot.centre() + Vec{0, 22}, std::max(slot.width, kFingerSize),
                                 slot.height + 44);
    if (position[pile] == 1 || !ui.touch_area(fmt::format("pile {}", pile), area)) continue;
    // A heap that cannot be split can be picked all the same, to see what is in its way.
    const auto first = std::ranges::find(choosing.allowed, pile, &Move::pile);
    choosing.selected = first == choosing.allowed.end() ? Move{pile, 1} : *first;
    choosing.from_the_right = false;
  }

  std::vector<Move> of_heap = choosing.allowed;
  std::erase_if(of_heap, [&](Move move) {
    return !choosing.selected || move.pile != choosing.selected->pile;
  });
  const std::vector<Box> cells = controls.grid(2, 1);
  const bool others = std::ssize(of_heap) > choosing.is_complete();
  const bool back =
      ui.switch_button("previous split", cells[0], {"", "icon_left", kBlue, 40, others});
  const bool on = ui.switch_button("next split", cells[1], {"", "icon_right", kBlue, 40, others});
  if (back || on) {
    const bool rising = on != choosing.from_the_right;
    if (!rising) std::ranges::reverse(of_heap);
    const auto next = std::ranges::find_if(of_heap, [&](Move move) {
      return rising ? move.count > before->count : move.count < before->count;
    });
    choosing.selected = next == of_heap.end() ? of_heap.front() : *next;
  }

  if (choosing.selected) {
    ui.touch_area("cut", cutting_board(stage, position[choosing.selected->pile]));
    if (ui.gesture.touched == "cut") cut_at(ui.gesture.at, stage, choosing);
  }
  if (choosing.selected != before) ui.play(Cue::Select);
}

bool PebblesBoard::follow(const Stage& stage, const TableView&, const Drag& drag,
                          Choosing& choosing) const {
  const Box board = cutting_board(stage, choosing.position[choosing.selected->pile]);
  if (!board.inset(0, -20).contains(drag.at)) return false;
  cut_at(drag.at, stage, choosing);
  return drag.lasted >= kAimingTime && drag.from.y - drag.at.y > Fingers::kLongestTravel;
}

Sweep PebblesBoard::sweep_for(const Stage& stage, const TableView& view, Move move) const {
  const int size = view.position().at(move.pile);
  const Box row = row_of(stage, size);
  return {where_to_touch(stage, view, move),
          {row.x + row.width * move.count / size, row.centre().y}};
}

Vec PebblesBoard::where_to_touch(const Stage& stage, const TableView& view, Move move) const {
  return Heaps(stage, view, view.position()).outline(move.pile).centre();
}

/// To show which split will be the last would give the game away.
std::optional<Vec> PebblesBoard::goal(const Stage&, const TableView&) const { return std::nullopt; }

std::string PebblesBoard::tell(const Context& context, const std::string& key,
                               const Position& position, Move move) const {
  const int size = position.at(move.pile);
  const int rest = size - move.count;
  if (key != "not_allowed") return context.say("pebbles." + key, size, move.count, rest);
  if (move.count == rest) return context.say("pebbles.twins");
  return context.say("pebbles.in_the_way",
                     std::ranges::count(position, move.count) > 0 ? move.count : rest);
}

void PebblesBoard::draw_piece(Ui& ui, Box box) const { ui.icon("pebble", box, kBlue); }

}  // namespace lastcup
