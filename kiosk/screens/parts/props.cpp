#include "screens/parts/props.hpp"

#include "booth/offer.hpp"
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

void draw_prices(Ui& ui, const Context& context, Box box) {
  const MoneySettings& money = context.settings().money;
  ui.plate(box, kDarkRed, 18);
  box = box.inset(8, 3);
  if (!context.settings().is_paid()) return ui.headline(context.say("offer.free_play"), box, 34);
  std::string bundles;
  for (const Bundle& bundle : money.bundles)
    bundles += (bundles.empty() ? "" : ",  ") +
               context.say("offer.bundle", bundle.games, price_tag(context, bundle.price));
  if (!bundles.empty())
    ui.headline(bundles, box.cut_bottom(std::max(40.0, box.height / 2)), 26, kGold);
  ui.headline(context.say("offer.price", price_tag(context, money.ticket_price)), box, 34);
}

bool pays_by_hand(const Context& context) {
  return context.settings().money.payment == Payment::Trust && context.books().free_games == 0 &&
         games_paid_for(context.books(), context.settings()) == 0;
}

void draw_credit(Ui& ui, const Context& context, Box box) {
  if (pays_by_hand(context)) return;
  const Books& books = context.books();
  const MoneySettings& money = context.settings().money;
  const Count games = games_paid_for(books, context.settings());
  // An attendant sells whole games, so that is what a player counts.
  const bool whole_games =
      money.has_attendant() &&
      (money.ticket_price == Money() || books.loose_credit().is_multiple_of(money.ticket_price));
  const bool worth_more = money.ticket_price * games > books.credit;
  if (!context.settings().is_paid())
    draw_pill(ui, box, "ticket", context.say("offer.free_play"));
  else if (books.free_games > 0)
    draw_pill(ui, box, "ticket", context.say("offer.free_games", books.free_games));
  else if (whole_games || worth_more)
    draw_pill(ui, box, "ticket", context.say("offer.your_games", games));
  else
    draw_pill(ui, box, money.token.empty() ? "coin" : "ticket",
              context.say("offer.credit", price_tag(context, books.credit)));
}

std::optional<std::chrono::seconds> countdown_of(const Context& context) {
  constexpr std::chrono::seconds kWarningTime{15};
  const auto left = std::chrono::ceil<std::chrono::seconds>(context.session.time_left());
  if (left > std::min(kWarningTime, context.settings().idle_timeout / 2)) return std::nullopt;
  return left;
}

}  // namespace lastcup
