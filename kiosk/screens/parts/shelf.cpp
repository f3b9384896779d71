#include "screens/parts/shelf.hpp"

#include "base/text.hpp"
#include "ui/motion.hpp"

namespace lastcup {
namespace {

constexpr std::array<Colour, kMostRungs> kPlankColours{kTeal, kBlue, kViolet, kPink, kOrange};
constexpr Millis kBeckonTime{1600};

struct Spot {
  Box prize;
  Box plank;
  Box odds;
  Box climber;
};

double growth(std::size_t rung, std::size_t rungs) {
  return rungs == 1
             ? 1
             : std::lerp(0.68, 1.0, static_cast<double>(rung) / static_cast<double>(rungs - 1));
}

Box standing_on(Vec foot, double side) {
  return {foot.x - side / 2, foot.y + 3 - side, side, side};
}

std::vector<Spot> build_stairs(Ui& ui, Box box, std::size_t rungs, bool with_odds) {
  const auto count = static_cast<double>(rungs);
  const double plank = std::clamp(box.height / 7, 28.0, 50.0);
  const double base = plank + (with_odds ? 62 : 0);
  const double largest = std::min(box.width / count * 0.9, (box.height - base) * 0.72);
  const double rise = std::min((box.height - base - largest) / std::max(1.0, count - 1), largest);
  std::vector<Spot> spots;
  for (Box column : box.grid(rungs, 1, 6)) {
    const std::size_t rung = spots.size();
    Box body = column.cut_bottom(base + rise * static_cast<double>(rung));
    ui.plate(body, kNight, 12);
    const double climber = std::min(largest * 0.62, body.width * 0.5);
    Spot spot{.prize = standing_on({body.centre().x + (with_odds ? 0 : body.width * 0.08), body.y},
                                   largest * growth(rung, rungs)),
              .climber = standing_on({body.x + climber * 0.33, body.y}, climber)};
    spot.plank = body.cut_top(plank);
    spot.odds = body.cut_top(62).inset(2).at_most(190, 62);
    spots.push_back(spot);
  }
  return spots;
}

std::vector<Spot> build_shelves(Ui& ui, Box box, std::size_t rungs, bool with_odds) {
  for (const double x : {box.x + 6, box.right() - 14})
    ui.plate({x, box.y, 8, box.height}, kNight, 4);
  std::vector<Box> rows = box.grid(1, rungs, 2);
  std::ranges::reverse(rows);
  std::vector<Spot> spots;
  for (Box row : rows) {
    Spot spot{.plank = row.cut_bottom(std::clamp(row.height / 4.4, 24.0, 36.0))};
    row = row.inset(14, 0);
    if (with_odds) spot.odds = row.cut_right(row.width * 0.56).at_most(220, 76);
    const double side = std::min(row.height * 1.04, row.width * 0.8) * growth(spots.size(), rungs);
    spot.prize = standing_on({row.centre().x + (with_odds ? 0 : 20), row.bottom()}, side);
    spot.climber = standing_on({row.x + 22, row.bottom()}, std::min(row.height, 70.0));
    spots.push_back(spot);
  }
  return spots;
}

std::vector<Spot> build(Ui& ui, Box box, std::size_t rungs, bool with_odds) {
  return box.width > box.height * 1.25 ? build_stairs(ui, box, rungs, with_odds)
                                       : build_shelves(ui, box, rungs, with_odds);
}

Box build_cabinet(Ui& ui, Box box) {
  ui.behind({"plate", box, kInk, 22});
  ui.behind({"ring", box, kGold, 22});
  return box.inset(12);
}

/// A plank holds one line. The screen of the win has the whole name.
std::string shortened(std::string name, double width) {
  const auto most = static_cast<std::size_t>(width / 9.8);
  if (count_characters(name) <= most) return name;
  while (!name.empty() && count_characters(name) + 2 > most) {
    while ((static_cast<unsigned char>(name.back()) & 0xC0U) == 0x80U) name.pop_back();
    name.pop_back();
  }
  return name + "…";
}

enum class Look { Plain, Beckoning, Kept, Passed };

void draw_step(Ui& ui, const Step& step, const Spot& spot, Colour plank, Look look, Millis time) {
  const bool gone = step.holds == Step::Holds::SoldOut;
  const bool bare = gone || step.holds == Step::Holds::Nothing;
  const double side = spot.prize.width;
  Picture prize{step.art, bare ? spot.prize.inset(side * 0.12) : spot.prize};
  if (bare || look == Look::Passed) prize.opacity = 0.4;
  if (look == Look::Beckoning && !bare) {
    ui.picture("glow", spot.prize.inset(-0.4 * side), kGold);
    prize.box.y -= 0.07 * side * std::abs(wave(time, 1.6));
    prize.degrees = 7 * wave(time, 1.6);
  }
  ui.draw(prize);
  if (gone) ui.icon("icon_cross", spot.prize.inset(side * 0.24), kRed);

  const bool won = look == Look::Kept || look == Look::Passed;
  ui.plate(spot.plank, won ? kGreen : (bare ? kMauve : plank), 10);
  const Box label = spot.plank.inset(3, 1);
  ui.headline(shortened(step.name, label.width), label, label.height * 0.7, kWhite);
  if (look != Look::Kept) return;
  const double size = std::max(28.0, side * 0.36);
  const Box seal{spot.prize.right() - size * 0.8, spot.prize.bottom() - size - 4, size, size};
  ui.picture("disc", seal.inset(-3), kWhite);
  ui.picture("disc", seal, kGreen);
  ui.picture("icon_tick", seal.inset(size * 0.2), kWhite);
}

/// Colours, and icons where there is room, tell the two kinds of player apart.
void draw_pair(Ui& ui, std::vector<Box> cells, const std::string& perfect,
               const std::string& beginner) {
  if (cells[0].width > 115) {
    const double icon = cells[0].width > 150 ? 28 : 18;
    ui.icon("icon_lesson", cells[0].cut_left(icon, 5), kGold);
    ui.icon("icon_person", cells[1].cut_left(icon, 5), kCream);
  }
  ui.headline(perfect, cells[0], 25, kGold, Align::Left);
  ui.headline(beginner, cells[1], 25, kCream, Align::Left);
}

std::string briefly(const Context& context, double chance) {
  return chance > 0 && chance < 1e-5 ? context.say("odds.slight")
                                     : chance_in_words(context, chance);
}

}  // namespace

void draw_shelf_on_offer(Ui& ui, const Context& context, Box box, Millis time) {
  const std::vector<Step> steps = steps_on_offer(context);
  box = build_cabinet(ui, box);
  if (steps.empty()) return ui.headline(context.say("offer.sold_out"), box, 40);

  const bool wide = box.width > 650;
  Box key = box.cut_bottom(wide ? 28 : 50, 4).inset(6, 0);
  ui.text(context.say(context.settings().is_paid() ? "odds.or_better" : "odds.this_far"),
          wide ? key.cut_left(key.width * 0.48, 10) : key.cut_top(24), 20, kCream, Align::Left);
  draw_pair(ui, key.grid(2, 1, 4), context.say("odds.best"), context.say("odds.novice"));

  const std::vector<Spot> spots = build(ui, box, steps.size(), true);
  const std::size_t lit = static_cast<std::size_t>(time / kBeckonTime) % steps.size();
  for (std::size_t rung = 0; rung < steps.size(); ++rung) {
    draw_step(ui, steps[rung], spots[rung], kPlankColours.at(rung),
              rung == lit ? Look::Beckoning : Look::Plain, time);
    if (const std::optional<PostedOdds>& odds = steps[rung].odds)
      draw_pair(ui, spots[rung].odds.grid(1, 2, 0), briefly(context, odds->perfect),
                briefly(context, odds->beginner));
  }
}

void draw_shelf_of(Ui& ui, const Context& context, Box box, Millis time, double arrived,
                   bool decided) {
  const Match& match = *context.books().match;
  const std::vector<Step> steps = steps_of(context, match);
  const std::vector<Spot> spots = build(ui, build_cabinet(ui, box), steps.size(), false);
  const std::size_t latest = match.rounds.size() - 1;
  const std::size_t won = decided ? match.rungs_won() : latest;
  const bool over = decided && !match.in_play();
  const std::optional<std::size_t> kept = step_kept(match, won);
  for (std::size_t rung = 0; rung < steps.size(); ++rung) {
    Look look = rung == won && !over ? Look::Beckoning : Look::Plain;
    if (rung < won) look = rung == kept ? Look::Kept : Look::Passed;
    draw_step(ui, steps[rung], spots[rung], kPlankColours.at(rung), look, time);
  }

  const std::size_t place = over ? kept.value_or(0) : latest;
  const Box& from = spots[place - (place > 0)].climber;
  const Box& to = spots[place].climber;
  const double hop = 0.6 * arc(arrived) + 0.2 * std::abs(wave(time, 1));
  ui.picture("climber",
             to.moved((from.centre() - to.centre()) * (1 - arrived) - Vec{0, hop * to.height}));
}

}  // namespace lastcup
