#include "screens/staff/errands.hpp"

#include "base/errors.hpp"
#include "report/statement_views.hpp"
#include "report/till.hpp"
#include "screens/forms/dialogues.hpp"

namespace lastcup {

std::string in_tender(Money amount, Tender tender, const MoneySettings& money) {
  return tender == Tender::Card ? money.currency.format(amount) : in_till(amount, money);
}

std::string credit_to_return(const Context& context) {
  const MoneySettings& money = context.settings().money;
  const Money by_card = context.books().credit_by_card();
  std::string cash = in_till(context.books().credit - by_card, money);
  if (by_card == Money()) return cash;
  const std::string card = money.currency.format(by_card) + " to their card";
  return by_card == context.books().credit ? card
                                           : fmt::format("{} from the till and {}", cash, card);
}

void confirm_handover(Context& context, const Match& match) {
  context.open(choice(
      "Hand out a prize",
      fmt::format("Game {}, dealt {}, won: {}", match.dealt.game, when(match.dealt_at),
                  match.prize()->name),
      {{{"Handed out", "prize", kGreen, 38},
        [game = match.dealt.game](Context& shared) { do_and_lock(shared, HandOut{game}); }}}));
}

void ask_for_a_code(Context& context) {
  context.open(ask_digits("Claim code", "Type the code that the winner was shown.", false,
                          [](Context& shared, const std::string& code) {
                            const std::optional<Match> win = shared.desk.present_code(code);
                            if (!win)
                              throw BadInput(
                                  "No prize is owed on that code. It is wrong, or already used.");
                            confirm_handover(shared, *win);
                          }));
}

void list_recent_wins(Context& context) {
  std::vector<Option> options;
  for (const Match& win : context.desk.recent_wins())
    options.push_back(
        {{fmt::format("Game {}, {}", win.dealt.game, when(win.dealt_at, "%H:%M")), "", kViolet},
         [win](Context& shared) { confirm_handover(shared, win); }});
  if (options.empty()) return context.open(notice("A lost code", "Nobody is owed a prize."));
  context.open(choice(
      "A lost code",
      "These wins are still owed. Ask when they played and what they won, before you touch one.",
      std::move(options)));
}

void confirm_undoing(Context& context) {
  const Sold sale = context.books().last_sale.value();
  const std::string price = in_tender(sum_of(sale.prices), sale.tender, context.settings().money);
  const std::array how{"for " + price + ". Give back anything that was paid.",
                       "for " + price + " by card. Cancel it on the card reader too.",
                       std::string("on a wristband.")};
  context.open(choice("Undo the last sale",
                      fmt::format("It was {} {}", counted(std::ssize(sale.prices), "game"),
                                  how.at(static_cast<std::size_t>(sale.tender))),
                      {{{"Undo it", "icon_cross", kDarkRed, 38},
                        [](Context& shared) { do_and_lock(shared, UndoSale{}); }}}));
}

void count_at_a_handover(Context& context) {
  const auto record = [](Money cash) {
    return [cash](Context& shared, const std::string& note) {
      const Money expected = shared.books().shift.expected();
      shared.staff_screens.clear();
      const MoneySettings& money = shared.settings().money;
      if (attempt(shared, CountTill{cash, note}))
        shared.open(
            notice("The count is noted",
                   fmt::format("You counted {}, and the books expect {}: {}. The shift stays open.",
                               in_till(cash, money), in_till(expected, money),
                               over_or_short(cash - expected, money))));
      shared.desk.sign_out();
    };
  };
  context.open(ask_amount("Count the till", "What is in the till?", context.settings().money,
                          [record](Context& shared, Money cash) {
                            shared.open(ask_reason(
                                "A note for the books",
                                "Why are you counting? Type another reason to give your name.",
                                {"Handing over", "Just checking"}, record(cash)));
                          }));
}

}  // namespace lastcup
