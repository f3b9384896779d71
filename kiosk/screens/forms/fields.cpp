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

void require_a_new_name(const Settings& settings, const std::string& name) {
  if (std::ranges::count(prizes_of(settings.ladder), name, &Item::name) > 0)
    throw BadInput("There is already a prize of that name. Give each prize its own.");
}

void add_a_bundle(Context& context, MoneySettings& money) {
  context.open(ask_count(
      "A bundle", "How many games are in it?", kBundleLimits,
      [&money](Context& shared, Count games) {
        shared.open(ask_amount(
            "A bundle", fmt::format("What do the {} games cost together?", games), money,
            [&money, games](Context&, Money price) {
              if (price >= money.ticket_price * games || !price.is_multiple_of(money.price_step()))
                throw BadInput("Enter less than {}, in steps of {}.",
                               in_till(money.ticket_price * games, money),
                               in_till(money.price_step(), money));
              money.bundles.push_back({static_cast<int>(games), price});
            }));
      }));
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
  form.one_of("Which game", rules.kind, {{GameKind::Cups, "Cups"}, {GameKind::Pebbles, "Pebbles"}},
              "In Cups, players take one or two from a stack. In Pebbles, they split a pile in "
              "two, which takes more thought.");
  form.one_of("First move", rules.first_move,
              {{FirstMove::Player, "The player"},
               {FirstMove::House, "The house"},
               {FirstMove::Toss, "A coin toss"},
               {FirstMove::Choice, "The player picks"}},
              "Most deals can be won by whoever starts. An expert who picks always wins, so that "
              "needs the highest price.");
  form.stepper("Lifelines", rules.lifelines, kLifelineLimits);
}

void payment_fields(Form& form, MoneySettings& money) {
  form.one_of("How players pay", money.payment,
              {{Payment::Trust, "By hand, on trust"},
               {Payment::Attendant, "To an attendant"},
               {Payment::Coins, "Coin slot"},
               {Payment::Free, "Free play, no prizes"}},
              "On trust, somebody takes the money as at any stall, and PLAY books the sale. An "
              "attendant instead sells each game, with a button or a PIN. A coin slot must be "
              "wired to this computer.");
  if (form.field("Currency", money.currency.code)) form.context().open(currency_choice(money));
  form.text("The fair's own ticket", money.token, "Its name, or nothing if players pay in money.",
            true, kLongestToken);
  const Money unit = money.currency.minor_unit();
  form.money(money.token.empty() ? "Smallest coin" : "One ticket is worth", money.smallest_coin,
             money.currency, unit, unit);
  // Another coin or token may no longer add up to the price.
  money.ticket_price = money.ticket_price.rounded_up(money.price_step());
  for (Bundle& bundle : money.bundles) bundle.price = bundle.price.rounded_up(money.price_step());
}

void ask_for_a_new_prize(Context& context, const Settings& settings, const std::string& name,
                         const std::function<void(Context&, const Item&)>& take) {
  require_a_new_name(settings, name);
  const Currency& currency = settings.money.currency;
  context.open(ask_money("One prize costs you", fmt::format("{}, in {}.", name, currency.code),
                         currency, [name, take](Context& shared, Money cost) {
                           take(shared, {name, cost});
                         }));
}

void name_a_prize(Context& context, Settings& settings, std::size_t rung, const std::string& name) {
  std::optional<Item>& prize = settings.ladder[rung].prize;
  if (prize && prize->name == name) return;
  if (name.empty() && rung == 0) throw BadInput("This cannot be left empty.");
  if (name.empty()) return prize.reset();
  if (!prize)
    return ask_for_a_new_prize(context, settings, name,
                               [&prize](Context&, const Item& item) { prize = item; });
  require_a_new_name(settings, name);
  prize->name = name;
}

void rung_prize_fields(Form& form, Settings& settings, std::size_t rung) {
  std::optional<Item>& prize = settings.ladder[rung].prize;
  if (form.field("Prize", prize ? prize->name : "None"))
    form.context().open(
        ask_text("Prize", rung == 0 ? "What a winner gets." : "What this rung wins, or nothing.",
                 [&settings, rung](Context& context, const std::string& name) {
                   name_a_prize(context, settings, rung, name);
                 }));
  if (prize)
    form.money("One prize costs you", prize->cost, settings.money.currency, Money::micros(1));
}

void bundle_field(Form& form, MoneySettings& money) {
  const auto offer_of = [&](Bundle bundle) {
    return fmt::format("{} for {}", bundle.games, in_till(bundle.price, money));
  };
  const std::size_t bundles = money.bundles.size();
  const std::string value = bundles == 0 ? "None" : offer_of(money.bundles[0]);
  if (!form.field("Bundles", bundles > 1 ? std::to_string(bundles) : value)) return;
  std::vector<Option> options;
  for (const Bundle bundle : money.bundles)
    options.push_back({{"Remove " + offer_of(bundle), "", kDarkRed},
                       [&money, bundle](Context&) { std::erase(money.bundles, bundle); }});
  options.push_back({{"Add a bundle", "icon_plus", kGreen, 30, bundles < kMostBundles},
                     [&money](Context& context) { add_a_bundle(context, money); }});
  form.context().open(choice("Bundles",
                             "Several games for less. Coins that add up to a bundle earn it too.",
                             std::move(options)));
}

void consolation_fields(Form& form, Settings& settings) {
  const Currency& currency = settings.money.currency;
  form.text("Consolation", settings.consolation.name, "What a paying loser gets, or nothing.",
            true);
  form.money("One consolation costs you", settings.consolation.cost, currency, Money::micros(1));
  if (settings.consolation.name.empty()) settings.consolation.cost = {};
}

void hours_field(Form& form, FairSettings& fair) {
  number_field(form, "Hours open", fair.hours, kHoursLimits);
}

void fair_fields(Form& form, FairSettings& fair, const MoneySettings& money) {
  hours_field(form, fair);
  number_field(form, "Visitors an hour", fair.visitors_per_hour, kVisitorLimits);
  const std::string label = "Other stalls charge";
  if (form.field(label, fair.pays > Money() ? in_till(fair.pays, money) : "Not known"))
    form.context().open(ask_amount(label, "What does a go cost at a stall like yours?", money,
                                   [&fair](Context&, Money typed) { fair.pays = typed; }));
}

bool save_draft(Context& context, const Settings& saved, const Settings& draft) {
  const Verdict refusal = context.desk.submit(SaveSettings{saved, draft});
  if (refusal) context.open(notice("Not saved", refusal->sentence()));
  return !refusal;
}

}  // namespace lastcup
