#include <utility>

#include "screens/parts/move_picker.hpp"
#include "screens/parts/playback.hpp"
#include "screens/parts/shelf.hpp"
#include "screens/parts/trophy.hpp"
#include "screens/player/player_screens.hpp"

namespace lastcup {
namespace {

constexpr Millis kLastLook{350};
constexpr Millis kHesitation{5000};

class PlayScreen final : public Screen {
 public:
  PlayScreen(const Match& match, bool resumed)
      : playback_(is_a_climb(match) ? Playback({}, {}) : Playback()), resumed_(resumed) {
    if (resumed) playback_.jump_to(match.round().moves.size(), {});
  }

  ScreenId id() const override { return ScreenId::Play; }
  bool escape_may_quit() const override { return true; }
  bool outlasts_a_fault(const Books& books) const override { return !books.in_play(); }

  void show(Ui& ui, Context& context) override {
    const Match& match = *context.books().match;
    const Round& round = match.round();
    const Stage stage = set_stage(ui, {}, is_a_climb(match) ? Layout::Climb : Layout::Game);
    // A climb is several games for one place in the queue, so its pieces move faster.
    const Millis time = is_a_climb(match) ? age * 4 / 3 : age;
    TableView view = playback_.view(round, time, ui.cues);
    const std::optional<Millis> rest = playback_.at_rest(round, time);
    const bool playing = match.in_play() && !match.between_rungs();
    if (match.voided || (!playing && rest > kLastLook)) return context.go(screen_after(match));

    const bool due = rest && playing && !context.session.committing();
    if (round.moves.size() > view.moves_shown) resumed_ = false;
    if (round.held_back && rest) view.hints = round.game().winning_moves(round.position);
    if (round.held_back && !std::exchange(rescued_, true)) ui.play(Cue::Lifeline);
    rescued_ = round.held_back.has_value();

    language_button(ui, context, stage.corner);
    if (round.starter)
      take_a_move(ui, context, stage, view, rest && playing);
    else
      ask_who_starts(ui, context, stage, due);

    const std::optional<std::chrono::seconds> countdown = countdown_of(context);
    const bool hurry = due && countdown;
    if (hurry && std::exchange(last_tick_, *countdown) != *countdown) ui.play(Cue::Hurry);
    const Mood mood = hurry || rescued_ ? Mood::Surprised : Playback::mood(view);
    draw_barker(ui, stage, mood, hurry ? context.say("play.still_there") : speech(context, view),
                age);
    if (is_a_climb(match)) {
      view.trays = false;  // the shelf stands in their place
      draw_shelf_of(ui, context, stage.shelf, {}, view.dealing, false);
    }
    board_of(round.rules.kind).draw(ui, stage, view);
    draw_trophy(ui, stage, view);
    if (picker_.choosing().carried == Vec()) draw_banner(ui, context, stage.banner, view, hurry);
    draw_status(ui, context, stage, match);
    if (due && !picker_.choosing().allowed.empty() && !context.keys_in_use &&
        (round.moves.size() < 2 || context.untouched > kHesitation))
      picker_.teach(ui, stage, view, age);
  }

 private:
  void take_a_move(Ui& ui, Context& context, const Stage& stage, TableView& view, bool due) {
    const Round& round = view.round;
    std::vector<Move> allowed;
    if (due) allowed = round.held_back ? view.hints : round.game().moves(round.position);
    if (context.session.committing() && sent_) {
      // The move stays lifted, and the controls dim, until the disk has it.
      picker_.pick(ui, context, stage, view, {});
      view.selected = sent_;
      return;
    }
    sent_ = picker_.pick(ui, context, stage, view, std::move(allowed));
    if (sent_) context.desk.submit(Play{*sent_});
  }

  void ask_who_starts(Ui& ui, Context& context, const Stage& stage, bool due) {
    const std::vector<Box> cells = stage.main_row.at_most(820, 104).grid(2, 1, 20);
    if (ui.pressed_an_arrow()) starter_ = other(starter_);
    for (const Side side : {Side::Player, Side::House}) {
      const Box cell = cells[static_cast<std::size_t>(side)];
      const std::string key = fmt::format("play.{}_starts", name_of(side));
      const bool by_key = context.keys_in_use && side == starter_;
      if (by_key) ui.draw(Picture{"ring", cell.inset(-7), kWhite, 34});
      if (ui.button(key, cell,
                    {context.say(key), side == Side::Player ? "icon_person" : "icon_hat",
                     side == Side::Player ? kGreen : kBlue, 36, due}) ||
          (due && by_key && ui.pressed(Key::Confirm)))
        context.desk.submit(ChooseStarter{side});
    }
  }

  std::string speech(const Context& context, const TableView& view) const {
    const Round& round = view.round;
    const GameKind kind = round.rules.kind;
    const Board& board = board_of(kind);
    const auto of_house_move = [&](const char* key, std::size_t index) {
      return board.tell(context, key, round.position_after(index), round.moves[index]);
    };
    if (view.dealing < 1) return context.say(phrase_of(kind, "how_3"));
    if (!round.starter) return context.say("play.who_starts");
    if (view.moves_shown < round.moves.size()) {
      if (round.mover(view.moves_shown) == Side::House && view.moving > 0)
        return of_house_move("house_moves", view.moves_shown);
      return context.say(fmt::format("play.ponder_{}", (view.moves_shown + 1) / 2 % 3 + 1));
    }
    if (!context.books().in_play() || round.is_over()) return "";
    const Choosing& choosing = picker_.choosing();
    if (choosing.selected && !round.game().is_legal(round.position, *choosing.selected))
      return board.tell(context, "not_allowed", round.position, *choosing.selected);
    if (view.may_drop) return context.say("play.let_go");
    if (round.held_back) return context.say("play.lifeline");
    if (resumed_) return context.say("play.resumed");
    if (round.moves.size() < 2 && context.keys_in_use) return context.say("play.keys");
    if (round.moves.size() < 2 && choosing.selected)
      return context.say(phrase_of(kind, "then_confirm"));
    if (round.moves.empty()) return context.say(phrase_of(kind, "first_touch"));
    return of_house_move("house_moved", round.moves.size() - 1);
  }

  static void draw_banner(Ui& ui, const Context& context, Box box, const TableView& view,
                          bool hurry) {
    const Round& round = view.round;
    const bool over = !context.books().in_play() || round.is_over();
    if (view.dealing < 1 || (over && view.moves_shown == round.moves.size())) return;
    const bool house = round.starter && round.mover(view.moves_shown) == Side::House;
    ui.draw(Picture{"button_down", box, hurry ? kDarkRed : (house ? kNight : kGold), 22});
    box = box.inset(16, 7);
    const Colour ink = hurry || house ? kCream : kInk;
    ui.icon(hurry ? "icon_clock" : (house ? "icon_hat" : "icon_person"), box.cut_left(36, 6), ink);
    ui.headline(hurry ? context.say("play.countdown", countdown_of(context)->count())
                      : context.say(house ? "play.house_turn" : "play.your_turn"),
                box, 38, ink);
  }

  static void draw_status(Ui& ui, const Context& context, const Stage& stage, const Match& match) {
    const Round& round = match.round();
    const auto left = std::chrono::ceil<std::chrono::seconds>(context.session.time_left());
    const bool has_lifelines = round.rules.lifelines > 0;
    Box box = stage.sidebar;
    std::vector<Box> cells;
    if (ui.portrait())
      cells = box.grid(has_lifelines ? 3 : 2, 1, 8);
    else if (is_a_climb(match))
      cells = {stage.purse, box.cut_bottom(52), box.cut_top(52)};
    else
      cells = box.cut_top(222).grid(1, 3, 9);
    draw_credit(ui, context, cells[0]);
    draw_pill(ui, cells[1], "icon_clock",
              fmt::format("{}:{:02}", left.count() / 60, left.count() % 60));
    if (has_lifelines)
      draw_pill(ui, cells[2], "lifeline", context.say("play.lifelines", round.lifelines));
  }

  Playback playback_;
  MovePicker picker_;
  std::optional<Move> sent_;
  Side starter_ = Side::Player;
  bool resumed_;
  bool rescued_ = false;
  std::chrono::seconds last_tick_{};
};

}  // namespace

ScreenPointer play_screen(const Match& match, bool resumed) {
  return std::make_shared<PlayScreen>(match, resumed);
}

}  // namespace lastcup
