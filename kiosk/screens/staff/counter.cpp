// The attendant's desk. One unlock does one job and then locks, so the player who steps up next
// finds nothing open.
#include "base/errors.hpp"
#include "booth/offer.hpp"
#include "report/statement_views.hpp"
#include "report/till.hpp"
#include "screens/staff/staff_screens.hpp"

namespace lastcup {
namespace {

void confirm_handover(Context& context, const Match& match) {
  context.open(choice(
      "Hand out a prize",
      fmt::format("Game {}, dealt {}, won: {}", match.dealt.game, when(match.dealt_at),
                  match.prize()->name),
      {{{"Handed out", "prize", kGreen, 38},
        [game = match.dealt.game](Context& shared) { do_and_lock(shared, HandOut{game}); }}}));
}

void look_up_code(Context& context, const std::string& code) {
  const std::optional<Match> win = context.desk.present_code(code);
  if (!win) throw BadInput("No prize is owed on that code. It is wrong, or already used.");
  confirm_handover(context, *win);
}

class CounterScreen final : public Screen {
 public:
  explicit CounterScreen(const Context& context) : win_(context.desk.latest_win()) {}

  ScreenId id() const override { return ScreenId::Counter; }

  void show(Ui& ui, Context& context) override {
    Box page = staff_page(ui, context, *this, "Counter");
    const Books& books = context.books();
    const Settings& settings = context.settings();
    std::string status = fmt::format("Credit: {}. Prizes owed: {}.",
                                     in_till(books.credit, settings.money), books.owed());
    if (books.stock[0].in_box) status += fmt::format(" Left to win: {}.", *books.stock[0].left());
    if (stock_lines(books, settings)[0].is_low) status += " Stock is low.";
    ui.text(status, page.cut_top(ui.portrait() ? 90 : 56, 8), 27,
            stock_lines(books, settings)[0].is_low ? kDarkRed : kInk);

    const std::vector<Box> halves = page.grid(1, 2, 18);
    draw_options(ui, context, halves[0], ui.portrait() ? 2 : 4, sales(context));
    draw_options(ui, context, halves[1], ui.portrait() ? 2 : 4, errands(context));
  }

 private:
  static std::vector<Option> sales(const Context& context) {
    const MoneySettings& money = context.settings().money;
    const Count most = games_for_sale(context.books(), context.settings());
    std::vector<Option> options;
    for (const int games : {1, 2, 3, 5})
      options.push_back(
          {{fmt::format("Sell {} for {}", games, in_till(money.ticket_price * games, money)),
            "ticket", kGreen, 34, games <= most},
           [games](Context& shared) { do_and_lock(shared, Sell{games}); }});
    return options;
  }

  std::vector<Option> errands(const Context& context) const {
    const Books& books = context.books();
    std::vector<Option> options{
        {{"Prize for the latest win", "prize", kViolet, 28, win_.has_value()},
         [this](Context& shared) { confirm_handover(shared, *win_); }},
        {{"Prize by claim code", "prize", kViolet, 28, books.owed() > 0},
         [](Context& shared) {
           shared.open(ask_digits("Claim code", "Type the code that the winner was shown.", false,
                                  look_up_code));
         }},
        {{"Replays", "icon_replay", kBlue, 28, books.match.has_value()},
         [](Context& shared) { shared.open(replay_screen(shared, shared.books().last_game())); }},
        {{"I have seen the streak", "icon_warning", kOrange, 28,
          has_unseen_streak(books, context.settings())},
         [](Context& shared) { attempt(shared, CheckStreak{}); }}};
    // The player may be the one who touches Back, so there is no counter to go back to.
    for (Option& option : options)
      option.action = [errand = option.action](Context& shared) {
        shared.staff_screens.clear();
        errand(shared);
      };
    return options;
  }

  std::optional<Match> win_;
};

}  // namespace

ScreenPointer counter_screen(const Context& context) {
  return std::make_shared<CounterScreen>(context);
}

}  // namespace lastcup
