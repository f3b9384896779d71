#include "screens/boards/board.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "screens/boards/cups_board.hpp"
#include "screens/boards/pebbles_board.hpp"

namespace lastcup {

const Board& board_of(GameKind kind) {
  static const CupsBoard cups;
  static const PebblesBoard pebbles;
  switch (kind) {
    case GameKind::Pebbles:
      return pebbles;
    case GameKind::Cups:
      break;
  }
  return cups;
}

void choose_by_keys(Ui& ui, Choosing& choosing) {
  const std::vector<Move>& moves = choosing.allowed;
  if (!choosing.is_complete()) choosing.selected = moves.front();
  const Move before = *choosing.selected;
  const int across = ui.pressed(Key::Right) - ui.pressed(Key::Left);
  const int along = ui.pressed(Key::Down) - ui.pressed(Key::Up);
  if (across == 0 && along == 0) return;

  // Both directions wrap round, so that a single arcade button reaches every move.
  const auto count = std::ssize(moves);
  const auto start = std::ranges::find(moves, before) - moves.begin();
  for (std::ptrdiff_t step = 1; step < count; ++step) {
    const Move move =
        moves[static_cast<std::size_t>((start + count + step * (across + along)) % count)];
    if ((move.pile == before.pile) != (along != 0)) continue;
    choosing.selected = along != 0 ? move : *std::ranges::find(moves, move.pile, &Move::pile);
    ui.play(Cue::Select);
    return;
  }
}

void draw_badge(Ui& ui, Vec centre, const std::string& words, bool lit) {
  const Box badge = Box::around(centre, 46, 46);
  if (lit) ui.picture("disc", badge.inset(-4), kWhite);
  ui.picture("badge", badge);
  ui.headline(words, badge.inset(5), 28, kInk);
}

void draw_tag(Ui& ui, Vec foot, std::string_view icon, const std::string& words, Colour colour) {
  const double width = 48 + 13 * static_cast<double>(count_characters(words));
  Box tag{foot.x - width / 2, foot.y - 38, width, 38};
  ui.plate(tag.inset(-3), colour == kCream ? kInk : kWhite, 21);
  ui.plate(tag, colour, 18);
  tag = tag.inset(7, 4);
  const Colour ink = colour == kCream ? kInk : kWhite;
  ui.icon(icon, tag.cut_left(24, 2), ink);
  ui.draw(Text{words, tag, 26, ink, Font::Display});
}

}  // namespace lastcup
