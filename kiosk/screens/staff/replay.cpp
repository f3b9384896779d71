#include "office/replay.hpp"

#include "report/statement_views.hpp"
#include "screens/boards/board.hpp"
#include "screens/staff/staff_screens.hpp"

namespace lastcup {
namespace {

void offer_to_void(Context& context, const Match& match) {
  std::string advice = "This game was won. Voiding it withdraws any prize.";
  if (match.outcome != Outcome::Won && !match.prize())
    advice = match.round().winnable()
                 ? "This game could still be won."
                 : "This game was ALREADY LOST. Refunding lost games, and above all "
                   "the deals that nobody could win, turns the booth's edge into a loss.";
  context.open(ask_reason(fmt::format("Void game {}", match.dealt.game),
                          advice + " Its price goes back to credit. Why?",
                          {"The booth had a fault", "Started by mistake", "A dispute"},
                          [game = match.dealt.game](Context& shared, const std::string& reason) {
                            do_and_lock(shared, VoidGame{game, reason});
                          }));
}

class ReplayScreen final : public Screen {
 public:
  ReplayScreen(const Context& context, GameNumber game) { load(context, game); }

  ScreenId id() const override { return ScreenId::Replay; }

  void show(Ui& ui, Context& context) override {
    if (loaded_at_ != context.books().entries) load(context, match_.dealt.game);
    Box page = staff_page(ui, context, *this, title());
    const bool may_act = context.desk.role() >= least_role(VoidGame());
    Box side = ui.portrait() ? page.cut_top(may_act ? 430 : 350, 12) : page.cut_right(420, 16);
    browse(ui, context, side.cut_top(kFingerSize, 8));
    if (may_act) act(ui, context, side.cut_bottom(kFingerSize, 8));
    if (ui.button("slip", side.cut_bottom(kFingerSize, 8),
                  {"The losing move", "icon_review", kViolet, 26, slip_.has_value()})) {
      rung_ = match_.rounds.size() - 1;
      step_ = *slip_;
    }
    draw_facts(
        ui, side,
        {.rows = {{"Dealt", when(match_.dealt_at)},
                  {"Admission", admission_of(match_, context.settings().money)},
                  {"Result", result_of(match_)},
                  {"The deal",
                   context.desk.may_see_analysis(match_) ? verdict_on_deal(round()) : "-"}}});

    Box steps = page.cut_bottom(84, 8);
    if (ui.button("earlier move", steps.cut_left(96, 8),
                  {"", "icon_left", kBlue, 34, step_ > 0 || rung_ > 0}))
      step_back();
    if (ui.button(
            "later move", steps.cut_right(96, 8),
            {"", "icon_right", kBlue, 34, step_ < round().moves.size() || !is_on_the_last_rung()}))
      step_on();
    ui.text(caption(), steps, 24);
    ui.behind({.art = "plate", .box = page, .tint = kNight, .corner = 24});
    page.cut_bottom(46);
    TableView view{.round = round(), .moves_shown = step_, .trays = false};
    if (is_at_the_slip())
      view.mark_the_slip();
    else if (step_ < round().moves.size())
      view.selected = round().moves[step_];
    board_of(round().rules.kind).draw(ui, {.table = page.inset(16, 4)}, view);
  }

 private:
  const Round& round() const { return match_.rounds.at(rung_); }
  bool is_on_the_last_rung() const { return rung_ + 1 == match_.rounds.size(); }
  /// A slip loses its rung, so only the last can have one.
  bool is_at_the_slip() const { return is_on_the_last_rung() && slip_ == step_; }

  void step_back() {
    if (step_ == 0) step_ = match_.rounds.at(--rung_).moves.size() + 1;
    --step_;
  }

  void step_on() {
    if (step_++ < round().moves.size()) return;
    ++rung_;
    step_ = 0;
  }

  std::string title() const {
    const std::string game = fmt::format("Game {}", match_.dealt.game);
    return match_.dealt.ladder.size() == 1 ? game : fmt::format("{}, rung {}", game, rung_ + 1);
  }

  std::string caption() const {
    if (step_ == round().moves.size() && !is_on_the_last_rung())
      return "The player won this rung, and went on.";
    if (step_ == round().moves.size())
      return match_.in_play() ? "The game stands here." : "The end.";
    return fmt::format(
        "Move {} of {}: {}.{}", step_ + 1, round().moves.size(), describe_move(round(), step_),
        is_at_the_slip() ? " This gave up the win. The ticked move would have kept it." : "");
  }

  void load(const Context& context, GameNumber game) {
    const Match loaded = context.session.ledger().match(game).value();
    if (loaded.dealt.game != match_.dealt.game) rung_ = step_ = 0;
    match_ = loaded;
    slip_ = context.desk.may_see_analysis(match_) ? match_.round().slip() : std::nullopt;
    loaded_at_ = context.books().entries;
  }

  void browse(Ui& ui, Context& context, Box box) {
    const GameNumber game = match_.dealt.game;
    const GameNumber last = context.books().last_game();
    draw_options(ui, context, box, 3,
                 {{{"Earlier game", "", kNight, 24, game > 1},
                   [this, game](Context& c) { load(c, game - 1); }},
                  {{"Go to game", "", kNight, 24},
                   [this, last](Context& c) {
                     c.open(ask_count("Go to a game", fmt::format("Games 1 to {}.", last),
                                      {1, static_cast<int>(last)},
                                      [this](Context& now, Count number) { load(now, number); }));
                   }},
                  {{"Later game", "", kNight, 24, game < last},
                   [this, game](Context& c) { load(c, game + 1); }}});
  }

  void act(Ui& ui, Context& context, Box box) const {
    std::vector<Option> options{
        {{"Prize handed out", "", kGreen, 24, match_.prize_owed()},
         [this](Context& c) { do_and_lock(c, SettleVend{match_.dealt.game}); }},
        {{"Void", "", kDarkRed, 26, !match_.voided && !match_.claimed},
         [this](Context& c) { offer_to_void(c, match_); }}};
    if (!context.settings().devices.printer.port.empty())
      options.push_back({{"Print voucher", "", kBlue, 24, match_.prize_owed()}, [this](Context& c) {
                           attempt(c, DeviceErrand{DeviceErrand::Kind::Voucher, match_.dealt.game});
                         }});
    draw_options(ui, context, box, options.size(), options);
  }

  Match match_;
  std::optional<std::size_t> slip_;
  std::size_t rung_ = 0;
  std::size_t step_ = 0;
  Count loaded_at_ = 0;
};

}  // namespace

ScreenPointer replay_screen(const Context& context, GameNumber game) {
  return std::make_shared<ReplayScreen>(context, game);
}

}  // namespace lastcup
