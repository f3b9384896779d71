#include "screens/forms/fields.hpp"

#include <boost/algorithm/string/case_conv.hpp>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "games/pebbles.hpp"
#include "report/till.hpp"

namespace lastcup {
namespace {

void change_currency(MoneySettings& money, const std::string& code) {
  const std::optional<Currency> currency = Currency::from_code(boost::to_upper_copy(code));
  if (!currency) throw BadInput("That is not a currency code. Try one like CHF, INR or ZAR.");
  money.currency = *currency;
  const Money unit = currency->minor_unit();
  for (Money* amount : {&money.smallest_coin, &money.ticket_price})
    *amount = std::max(amount->rounded(unit), unit);
}

ScreenPointer currency_choice(MoneySettings& money) {
  std::vector<Option> options;
  for (const char* code : {"USD", "EUR", "GBP", "CAD", "AUD", "NZD", "MXN", "JPY"})
    options.push_back({{code}, [&money, code](Context&) { change_currency(money, code); }});
  options.push_back({{.label = "Another", .colour = kNight}, [&money](Context& context) {
                       context.open(ask_text("Currency", "Type its three-letter code.",
                                             [&money](Context&, const std::string& code) {
                                               change_currency(money, code);
                                             }));
                     }});
  return choice("Currency", "It cannot change once the booth has taken money.", std::move(options));
}

void pebble_fields(Form& form, Range& pebbles) {
  const Range before = pebbles;
  form.range("Fewest pebbles", "Most pebbles", pebbles, kPebbleLimits);
  // Step on past the sizes whose game is fixed.
  while (playable_sizes(pebbles).empty())
    if (pebbles.high < before.high && pebbles.low > 11)
      --pebbles.low;
    else
      ++pebbles.high;
}

void number_field(Form& form, const std::string& label, double& value, Interval limits) {
  if (!form.field(label, fmt::format("{}", value))) return;
  form.context().open(ask_digits(label, "Your best guess will do.", true,
                                 [&value, limits](Context&, const std::string& typed) {
                                   const double number = parse_number(typed).value_or(0);
                                   if (!limits.contains(number))
                                     throw BadInput("Enter a number above 0, up to {}.",
                                                    limits.high);
                                   value = number;
                                 }));
}

}  // namespace

void deal_fields(Form& form, Rules& rules) {
  switch (rules.kind) {
    case GameKind::Cups:
      form.range("Fewest stacks", "Most stacks", rules.stacks, kStackLimits);
      form.range("Fewest cups in a stack", "Most cups in a stack", rules.cups, kCupLimits);
      break;
    case GameKind::Pebbles:
      pebble_fields(form, rules.pebbles);
      break;
  }
  form.one_of("Which game", rules.kind, {"Cups", "Pebbles"},
              "In Cups, players take one or two from a stack. In Pebbles, they split a pile in "
              "two, which takes more thought.");
  form.one_of("First move", rules.first_move,
              {"The player", "The house", "A coin toss", "The player picks"},
              "Most deals can be won by whoever starts. An expert who picks always wins, so that "
              "needs the highest price.");
  form.stepper("Lifelines", rules.lifelines, kLifelineLimits);
}

void payment_fields(Form& form, MoneySettings& money) {
  form.one_of("How players pay", money.payment,
              {"Free play, no prizes", "By hand, on trust", "To an attendant", "Coin slot"},
              "An attendant takes cash or the fair's own tickets, and sells games with a PIN. A "
              "coin slot needs a coin acceptor wired to this computer.");
  if (form.field("Currency", money.currency.code)) form.context().open(currency_choice(money));
  form.text("The fair's own ticket", money.token, "Its name, or nothing if players pay in money.",
            true, kLongestToken);
  const Money unit = money.currency.minor_unit();
  form.money(money.token.empty() ? "Smallest coin" : "One ticket is worth", money.smallest_coin,
             money.currency, unit, unit);
  // Another coin or token may no longer add up to the price.
  money.ticket_price = money.ticket_price.rounded_up(money.price_step());
}

void prize_fields(Form& form, Settings& settings) {
  const Currency& currency = settings.money.currency;
  form.text("Prize", settings.ladder[0].prize->name, "What a winner gets.", false);
  form.money("One prize costs you", settings.ladder[0].prize->cost, currency, Money::micros(1));
  form.text("Consolation", settings.consolation.name, "What a paying loser gets, or nothing.",
            true);
  form.money("One consolation costs you", settings.consolation.cost, currency, Money::micros(1));
  if (settings.consolation.name.empty()) settings.consolation.cost = {};
}

void fair_fields(Form& form, FairSettings& fair, const MoneySettings& money) {
  number_field(form, "Hours open", fair.hours, kHoursLimits);
  number_field(form, "Visitors an hour", fair.visitors_per_hour, kVisitorLimits);
  const std::string label = "Other stalls charge";
  if (form.field(label, fair.pays > Money() ? in_till(fair.pays, money) : "Not known"))
    form.context().open(ask_amount(label, "What does a go cost at a stall like yours?", money,
                                   [&fair](Context&, Money typed) { fair.pays = typed; }));
}

}  // namespace lastcup
