#include "screens/parts/props.hpp"

#include "report/till.hpp"
#include "ui/motion.hpp"

namespace lastcup {

void draw_pill(Ui& ui, Box box, std::string_view art, const std::string& words, Colour ground) {
  ui.plate(box, ground, 22);
  ui.draw(Picture{"ring", box, kGold, 22, 0.5});
  box = box.inset(10, 6);
  const double size = std::max(28.0, box.height / 2);
  ui.icon(art, box.cut_left(1.5 * size, 6));
  ui.headline(words, box, size);
}

void point_at(Ui& ui, Vec tip, Millis time) {
  ui.picture("hand", {tip.x - 32, tip.y + 8 * wave(time, 1), 80, 80});
}

void language_button(Ui& ui, Context& context, Box box) {
  const Texts& next = context.texts->next_language();
  if (ui.button("language", box, {next("language.name"), "icon_globe", kNight, 22}))
    context.texts = &next;
}

std::string price_tag(const Context& context, Money amount) {
  return in_till(amount, context.settings().money);
}

void draw_credit(Ui& ui, const Context& context, Box box) {
  const Books& books = context.books();
  const MoneySettings& money = context.settings().money;
  // An attendant sells whole games, so that is what a player counts.
  const bool whole_games = money.payment == Payment::Attendant && money.ticket_price > Money() &&
                           books.credit.is_multiple_of(money.ticket_price);
  if (!context.settings().is_paid())
    draw_pill(ui, box, "ticket", context.say("offer.free_play"));
  else if (books.free_games > 0)
    draw_pill(ui, box, "ticket", context.say("offer.free_games", books.free_games));
  else if (whole_games)
    draw_pill(ui, box, "ticket",
              context.say("offer.your_games", books.credit / money.ticket_price));
  else
    draw_pill(ui, box, money.token.empty() ? "coin" : "ticket",
              context.say("offer.credit", price_tag(context, books.credit)));
}

}  // namespace lastcup
