#include <algorithm>

#include "booth/offer.hpp"
#include "desk/alerts.hpp"
#include "report/statement_views.hpp"
#include "screens/parts/playback.hpp"
#include "screens/parts/shelf.hpp"
#include "screens/parts/trophy.hpp"
#include "screens/player/player_screens.hpp"
#include "screens/staff/staff_screens.hpp"

namespace lastcup {
namespace {

constexpr Millis kPatterTime{3500};

/// Both sides guess, so that watching teaches the rules and not the trick.
Round show_game(const Rules& rules, const Draw& draw) {
  const Game& game = game_of(rules.kind);
  Round round{rules, game.deal(rules, draw), Side::Player};
  while (!game.is_over(round.position)) round.play(any_of(game.moves(round.position), draw));
  return round;
}

class AttractScreen final : public Screen {
 public:
  ScreenId id() const override { return ScreenId::Attract; }
  bool escape_may_quit() const override { return true; }

  void show(Ui& ui, Context& context) override {
    const Stage stage =
        set_stage(ui, age, has_ladder(context) ? Layout::LadderOffer : Layout::Offer);
    const GameKind kind = context.settings().ladder[0].rules.kind;
    draw_sign(ui, stage.banner, context.say(phrase_of(kind, "title")), 72, age);
    if (has_ladder(context)) {
      draw_shelf_on_offer(ui, context, stage.shelf, age);
      draw_prices(ui, context, stage.purse);
    } else {
      draw_offer(ui, context, stage.sidebar);
    }
    run_the_show(ui, context, stage);

    // A quiet sign to the staff that the console has something to tell them.
    if (!alerts_of(context.session).empty()) {
      const Box lamp = Box::around({ui.canvas.x - 44, 50}, 52, 52);
      ui.picture("disc", lamp, kInk);
      ui.icon("icon_warning", lamp.inset(10), kGold);
    }

    // The first sale opens a shift, and this is the date that it will have.
    if (context.settings().is_paid() && !context.books().shift.is_open()) {
      const Box date = Box::around({ui.canvas.x / 2, 52}, 230, 36);
      ui.plate(date, kInk, 16);
      ui.text(format_time(context.session.now()), date.inset(12, 2), 22, kCream);
    }

    Box controls = stage.controls;
    if (ui.portrait()) {
      controls.cut_top(stage.main_row.height, 14);
      controls.cut_left(stage.corner.width, 10);
    }
    language_button(ui, context, stage.corner);
    const auto small = [&](Box box) { return ui.portrait() ? box : box.inset(0, 10); };
    if (ui.button("mute", small(controls.cut_left(76, 10)),
                  {.icon = context.muted ? "icon_mute" : "icon_sound", .colour = kNight}))
      context.muted = !context.muted;

    if (ui.button("rules", small(controls.cut_left(ui.portrait() ? 130 : 190, 10)),
                  {context.say("attract.rules"), ui.portrait() ? "" : "icon_help", kBlue, 24}) ||
        ui.pressed_an_arrow())
      context.go(rules_screen());
    const double extras = pays_by_hand(context) ? 76 : 330;
    offer_extras(ui, context, small(ui.portrait() ? controls : controls.cut_right(extras, 18)));
    offer_a_game(ui, context, ui.portrait() ? stage.main_row : controls.inset(4, 0));
  }

 private:
  void run_the_show(Ui& ui, const Context& context, const Stage& stage) {
    const Rules& rules = context.settings().ladder[0].rules;
    if (!show_ || show_->rules != rules ||
        playback_.at_rest(*show_, age - show_began_) > Millis(1500)) {
      show_ = show_game(rules, context.session.draw());
      playback_ = Playback(Millis(650), Millis(450));
      show_began_ = age;
    }
    std::vector<Cue> unheard;  // a booth that chatters all day gets muted
    TableView view = playback_.view(*show_, age - show_began_, unheard);
    view.trays = false;
    view.only_a_show = true;
    std::vector patter{std::string("attract.call"), phrase_of(rules.kind, "how_1"),
                       phrase_of(rules.kind, "how_2"), phrase_of(rules.kind, "how_3")};
    if (has_ladder(context)) patter.emplace_back("attract.climb");
    if (context.books().paused) patter = {"attract.paused"};
    const bool calling = attendant_wanted(context.books(), context.settings());
    const std::string& line =
        patter.at(static_cast<std::size_t>(age / kPatterTime) % patter.size());
    draw_barker(ui, stage, calling ? Mood::Surprised : Playback::mood(view),
                context.say(calling ? "attract.streak" : line), age);
    board_of(rules.kind).draw(ui, stage, view);
    draw_trophy(ui, stage, view);
    const Box tag = Box::around({stage.barker.centre().x, stage.barker.bottom() + 8}, 210, 40);
    ui.plate(tag, calling ? kDarkRed : kInk, 18);
    ui.headline(context.say(calling ? "attract.attendant" : "attract.demo"), tag.inset(10, 3), 24);
  }

  static void draw_offer(Ui& ui, const Context& context, Box card) {
    const Settings& settings = context.settings();
    ui.behind({.art = "panel", .box = card, .corner = 26});
    Box prize = card.inset(22, 20);
    Box winners = ui.portrait() ? prize.cut_right(230, 16) : prize.cut_bottom(126, 10);
    const Box price =
        prize.cut_bottom(settings.is_paid() && !settings.money.bundles.empty() ? 84 : 54, 4);
    ui.icon(settings.is_paid() ? "prize" : "trophy",
            ui.portrait() ? prize.cut_left(84, 8) : prize.cut_top(prize.height * 0.36));
    ui.headline(context.say(settings.is_paid() ? "offer.win" : "offer.challenge"),
                prize.cut_top(32), 28, kDarkRed);
    ui.text(settings.is_paid() ? settings.ladder[0].prize->name : context.say("offer.glory"), prize,
            32);
    draw_prices(ui, context, price);

    ui.headline(context.say("attract.winners"), winners.cut_top(32), 24, kDarkRed);
    if (context.books().recent_winners.empty())
      ui.text(context.say("attract.no_winners"), winners, 24, kMauve);
    const std::vector<Box> lines = winners.grid(1, Books::kRecentWinners, 0);
    std::size_t rank = 0;
    for (const Winner& winner : context.books().recent_winners) {
      Box line = lines.at(rank++);
      ui.icon("star", line.cut_left(24, 10));
      if (clock_was_set(winner.time))
        ui.text(format_time(winner.time, "%H:%M"), line.cut_right(62), 21, kMauve, Align::Right);
      ui.text(context.say("result.game", winner.game), line, 22, kInk, Align::Left);
    }
  }

  static void offer_extras(Ui& ui, Context& context, Box box) {
    const Settings& settings = context.settings();
    if (settings.is_paid()) {
      if (settings.money.has_attendant()) padlock_button(ui, context, box.cut_right(76, 8));
      draw_credit(ui, context, box.at_most(box.width, 68));
      return;
    }
    if (context.desk.set_up_is_open() &&
        ui.button("staff", box.cut_right(72, 8), {.icon = "icon_settings", .colour = kNight}))
      context.open(notice("For the organiser",  // taps alone must not let a child in
                          "To set the booth up, slide one finger along the awning at the top of "
                          "the screen, from left to right. Or press F2."));
    if (settings.ladder[0].rules.kind != GameKind::Cups)
      return;  // the lesson and the lab are about cups
    const std::vector<Box> cells = box.grid(2, 1, 8);
    const bool icons = cells[0].width > 150;
    if (ui.button("lesson", cells[0],
                  {context.say("attract.lesson"), icons ? "icon_lesson" : "", kViolet, 22}))
      context.go(lesson_screen());
    if (ui.button("lab", cells[1],
                  {context.say("attract.lab"), icons ? "icon_chart" : "", kTeal, 22}))
      context.go(lab_screen());
  }

  void offer_a_game(Ui& ui, Context& context, Box box) const {
    const Settings& settings = context.settings();
    const Money due = settings.money.ticket_price - context.books().loose_credit();
    if (ui.pressed(Key::Start)) context.desk.submit(StartGame{});
    if (sold_out(context.books(), settings)) {
      draw_pill(ui, box, "icon_box", context.say("offer.sold_out"), kDarkRed);
    } else if (context.books().paused) {
      draw_pill(ui, box, "icon_clock", context.say("offer.back_soon"), kBlue);
    } else if (!may_play(context.books(), settings)) {
      const bool coins = settings.money.payment == Payment::Coins;
      draw_pill(ui, box, coins ? "coin" : "ticket",
                context.say(coins ? "offer.insert" : "offer.pay", price_tag(context, due)),
                kDarkRed);
    } else {
      if (pays_by_hand(context))
        draw_pill(ui, box.cut_left(box.width * 0.52, 10), "ticket",
                  context.say("offer.by_hand", price_tag(context, settings.money.ticket_price)),
                  kDarkRed);
      if (ui.button("play", box, {context.say("attract.play"), "icon_play", kGreen, 58}))
        context.desk.submit(StartGame{});
      point_at(ui, {box.right() - 40, box.y + (pays_by_hand(context) ? 54 : 24)}, age);
    }
  }

  std::optional<Round> show_;
  Playback playback_;
  Millis show_began_{};
};

}  // namespace

ScreenPointer attract_screen() { return std::make_shared<AttractScreen>(); }

}  // namespace lastcup
