#include "booth/offer.hpp"
#include "screens/boards/board.hpp"
#include "screens/parts/shelf.hpp"
#include "screens/player/player_screens.hpp"

namespace lastcup {
namespace {

class RulesScreen final : public Screen {
 public:
  ScreenId id() const override { return ScreenId::Rules; }

  void show(Ui& ui, Context& context) override {
    Box card = set_card(ui);
    Box footer = card.cut_bottom(78, 10);
    const std::vector<Box> halves = ui.portrait() ? card.grid(1, 2, 20) : card.grid(2, 1, 36);
    explain_rules(ui, context, halves[0]);
    explain_odds(ui, context, halves[1]);

    language_button(ui, context, footer.cut_left(160, 16));
    const std::vector<Box> buttons = footer.at_most(640, 78).grid(2, 1, 16);
    if (ui.button("back", buttons[0], {context.say("common.back"), "icon_left"}) ||
        ui.pressed(Key::Confirm))
      context.go(attract_screen());
    const bool can_play = may_play(context.books(), context.settings());
    if (ui.button("play", buttons[1],
                  {context.say("attract.play"), "icon_play", kGreen, 38, can_play}))
      context.desk.submit(StartGame{});
    allow_leaving(ui, context);
  }

 private:
  static void explain_rules(Ui& ui, const Context& context, Box box) {
    const Rules& rules = context.settings().ladder[0].rules;
    ui.headline(context.say("rules.title"), box.cut_top(56, 4), 44, kDarkRed);
    std::vector<std::pair<std::string_view, std::string>> lines{
        {"", context.say(phrase_of(rules.kind, "how_1"))},
        {"icon_hat", context.say(phrase_of(rules.kind, "how_2"))},
        {"trophy", context.say(phrase_of(rules.kind, "how_3"))},
        {"icon_person", context.say(fmt::format("rules.first_{}", name_of(rules.first_move)))},
        {"icon_clock", context.say("rules.idle", context.settings().idle_timeout.count())}};
    if (rules.lifelines > 0)
      lines.emplace_back("lifeline", context.say("rules.lifelines", rules.lifelines));
    if (has_ladder(context)) lines.emplace_back("icon_up", context.say("rules.ladder"));
    const std::vector<Box> rows = box.grid(1, lines.size(), 4);
    for (std::size_t i = 0; i < lines.size(); ++i) {
      Box row = rows[i];
      const Box icon = row.cut_left(58, 16);
      if (lines[i].first.empty())
        board_of(rules.kind).draw_piece(ui, icon.fitted());
      else
        ui.icon(lines[i].first, icon, kNight);
      ui.text(lines[i].second, row, 27, kInk, Align::Left);
    }
  }

  static void explain_odds(Ui& ui, const Context& context, Box box) {
    const PostedOdds& odds = context.session.odds().front();
    const Settings& settings = context.settings();
    ui.headline(context.say("odds.title"), box.cut_top(56, 4), 44, kDarkRed);
    ui.text(context.say("odds.house"), box.cut_top(has_ladder(context) ? 48 : 70, 6), 26);
    if (const std::optional<Item> consolation = offer_of(context.books(), settings).consolation)
      ui.text(context.say(has_ladder(context) ? "odds.no_prize" : "odds.consolation",
                          consolation->name),
              box.cut_bottom(has_ladder(context) ? 44 : 64, 6), 23);
    if (has_ladder(context)) return draw_shelf_on_offer(ui, context, box, {});
    const std::vector<Box> rows = box.grid(1, 2, 12);
    draw_chance(ui, rows[0], context.say("odds.perfect"), chance_in_words(context, odds.perfect),
                odds.perfect);
    draw_chance(ui, rows[1], context.say("odds.beginner"), chance_in_words(context, odds.beginner),
                odds.beginner);
  }

  /// A hundred dots, with a star for each game won.
  static void draw_chance(Ui& ui, Box box, const std::string& who, const std::string& words,
                          double chance) {
    ui.plate(box, kNight);
    box = box.inset(14, 10);
    int won = static_cast<int>(chance * 100 + 1e-9);
    for (const Box& cell : box.cut_right(box.height, 12).grid(10, 10, 0))
      if (won-- > 0)
        ui.icon("star", cell);
      else
        ui.icon("disc", cell.inset(cell.width * 0.3), kMauve);
    ui.text(who, box.cut_top(box.height * 0.5), 25, kCream);
    ui.headline(words, box, 46, kGold);
  }
};

}  // namespace

ScreenPointer rules_screen() { return std::make_shared<RulesScreen>(); }

}  // namespace lastcup
