// How one kind of game looks on the table, and how its moves are chosen.
#pragma once

#include <algorithm>

#include "screens/parts/stage.hpp"
#include "screens/screen.hpp"

namespace lastcup {

/// What the table shows at one instant.
struct TableView {
  const Round& round;
  std::size_t moves_shown = 0;
  /// From 0 to 1 as the deal drops in.
  double dealing = 1;
  /// From 0 to 1 as the next move is carried out.
  double moving = 0;
  std::optional<Move> selected;
  /// The selected count is shown from the far end of its pile.
  bool from_the_right = false;
  /// How far a finger has carried the selected pieces.
  Vec carried;
  /// Lifting that finger would make the move.
  bool may_drop = false;
  /// Marked as winning.
  std::vector<Move> hints;
  /// Marked as the mistake.
  std::optional<Move> mistake;
  bool trays = true;
  /// Nothing will be selected, so no room need be kept for that.
  bool only_a_show = false;
  /// Shows why a position is won or lost, for the piles listed.
  std::vector<std::size_t> explained;

  Position position() const { return round.position_after(moves_shown); }
  /// Marks the next move as the mistake, beside one that would have won.
  void mark_the_slip() {
    mistake = round.moves.at(moves_shown);
    hints = {*round.game().house_move(position())};
  }
};

/// A move that a player is putting together. It need not be legal.
struct Choosing {
  Position position;
  std::vector<Move> allowed;
  std::optional<Move> selected;

  bool from_the_right = false;
  Vec carried;

  bool allows(Move move) const { return std::ranges::count(allowed, move) > 0; }
  bool is_complete() const { return selected && allows(*selected); }
};

/// The way that a finger goes to make a move in one gesture.
struct Sweep {
  Vec from;
  Vec to;
};

class Board {
 public:
  virtual ~Board() = default;

  virtual void draw(Ui& ui, const Stage& stage, const TableView& view) const = 0;

  /// Lets touches change the selection, with the board's own buttons in `controls`.
  virtual void choose(Ui& ui, const Stage& stage, const TableView& view, Box controls,
                      Choosing& choosing) const = 0;

  /// Lets a drag from the selected pile change the selection. Returns whether it has gone far
  /// enough, and the right way, to be no brush.
  virtual bool follow(const Stage& stage, const TableView& view, const Drag& drag,
                      Choosing& choosing) const = 0;
  virtual Sweep sweep_for(const Stage& stage, const TableView& view, Move move) const = 0;

  /// Where a finger should go to select `move`, given what is selected now.
  virtual Vec where_to_touch(const Stage& stage, const TableView& view, Move move) const = 0;

  /// The foot of the trophy, once the table shows which piece will win it.
  virtual std::optional<Vec> goal(const Stage& stage, const TableView& view) const = 0;

  /// The phrase `key` of this game's group in the texts, told about a move.
  virtual std::string tell(const Context& context, const std::string& key, const Position& position,
                           Move move) const = 0;

  /// The game's piece, as an icon.
  virtual void draw_piece(Ui& ui, Box box) const = 0;
};

const Board& board_of(GameKind kind);

/// The key of a phrase in the game's own group.
inline std::string phrase_of(GameKind kind, std::string_view name) {
  return fmt::format("{}.{}", name_of(kind), name);
}

/// The arrow keys: left and right go from pile to pile, up and down change the count.
void choose_by_keys(Ui& ui, Choosing& choosing);

// Marks that every board uses.

/// A pile's size, on the edge of the table.
void draw_badge(Ui& ui, Vec centre, const std::string& words, bool lit);
/// A small label with an icon, whose foot is at `foot`.
void draw_tag(Ui& ui, Vec foot, std::string_view icon, const std::string& words, Colour colour);

}  // namespace lastcup
