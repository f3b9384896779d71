// The guided set-up: payment, prizes, and then a deal, lifelines and price that suit them.
#include "base/errors.hpp"
#include "booth/offer.hpp"
#include "report/till.hpp"
#include "screens/forms/fields.hpp"
#include "screens/staff/staff_screens.hpp"

namespace lastcup {
namespace {

std::string verdict_on(const Proposal& proposal, std::optional<Money> chosen_price) {
  const Settings& settings = proposal.settings;
  if (!settings.is_paid()) return "Who will be playing?";
  std::string verdict =
      "At this price, even a crowd of experts would cost you money on at most 1 day in 20.";
  if (chosen_price && chosen_price != settings.money.ticket_price)
    verdict = fmt::format("A price of {} does not suit this booth, so here is one that is safe.",
                          in_till(*chosen_price, settings.money));
  if (proposal.sells_out)
    verdict = settings.ladder.size() > 1
                  ? "One of your prizes may run out before the end."
                  : "Even with no lifelines, your prizes may run out before the end.";
  if (demand_is_guessed(settings))
    verdict += " The figures are a guess until you go back and say what other stalls charge.";
  return verdict;
}

Table facts_of(const Proposal& proposal) {
  const Settings& settings = proposal.settings;
  const Days& days = proposal.day.crowd.days;
  const Ladder& ladder = settings.ladder;
  Table facts{.rows = {{"The deal", describe_deal(ladder[0].rules)},
                       {"Lifelines", std::to_string(ladder[0].rules.lifelines)}}};
  if (ladder.size() > 1) facts.rows = {{"The ladder", counted(std::ssize(ladder), "rung")}};
  facts.rows.push_back(
      {"Winners to expect", fmt::format("about {} in {}", std::llround(days.mean_wins()),
                                        counted(std::llround(days.mean_games()), "game"))});
  if (!settings.is_paid()) return facts;
  facts.rows.push_back({"Price", in_till(settings.money.ticket_price, settings.money)});
  facts.rows.push_back({"Lowest safe price", in_till(proposal.safe, settings.money)});
  facts.rows.push_back(
      {"Profit to expect", "about " + settings.money.currency.format_roughly(days.mean_profit())});
  return facts;
}

class SetupScreen final : public Screen {
 public:
  explicit SetupScreen(const Context& context) : saved_(context.session.saved_settings()) {
    for (const StockLine& line : stock_lines(context.books(), saved_))
      if (line.shelf != kConsolationShelf) boxes_.push_back(line.stock);
    if (draft_.is_paid() || draft_.money.ticket_price != MoneySettings().ticket_price)
      chosen_price_ = draft_.money.ticket_price;
  }

  ScreenId id() const override { return ScreenId::Setup; }
  bool holds_work() const override { return true; }

  void show(Ui& ui, Context& context) override {
    constexpr std::array kTitles{"1 of 3: payment", "2 of 3: prizes", "3 of 3: the game"};
    Box page = staff_page(ui, context, *this, kTitles.at(step_));
    const Box footer = page.cut_bottom(80, 8).at_most(400, 80);
    const Box note = page.cut_top(ui.portrait() ? 100 : 60, 6);
    if (step_ == 0) ask_about_payment(ui, context, note, page);
    if (step_ == 1) ask_about_prizes(ui, context, note, page);
    if (step_ == 2) return propose_a_game(ui, context, note, page, footer);
    if (ui.button(fmt::format("next {}", step_), footer, {"Next", "icon_right", kGreen, 32}))
      step_ += stride();
  }

  void go_back(Context& context) override {
    if (step_ > 0)
      step_ -= stride();
    else if (draft_ == saved_)
      context.close(*this);
    else
      context.open(choice(
          "Leave the set-up", "Nothing that you have entered is saved yet.",
          {{{"Carry on", "icon_right", kGreen}},
           {{"Leave", "icon_cross", kDarkRed}, [this](Context& shared) { shared.close(*this); }}}));
  }

 private:
  /// Free play has no prizes to ask about.
  std::size_t stride() const { return draft_.is_paid() ? 1 : 2; }
  void ask_about_payment(Ui& ui, Context& context, Box note, Box page) {
    ui.text("Touch a blue button to change it.", note, 27);
    Form form(ui, context, page);
    payment_fields(form, draft_.money);
    if (!saved_.money.bundles.empty()) bundle_field(form, draft_.money);
  }

  void ask_about_prizes(Ui& ui, Context& context, Box note, Box page) {
    const std::vector<Item> prizes = prizes_of(draft_.ladder);
    const bool several = prizes.size() > 1;
    ui.text(several ? "How long is the fair, and how many of each prize do you have?"
                    : "What can players win, and how long is the fair?",
            note, 27);
    Form form(ui, context, page);
    if (!several) prize_fields(form, draft_);
    fair_fields(form, draft_.fair, draft_.money);
    for (std::size_t i = 0; i < prizes.size(); ++i) {
      const std::string label = several ? prizes[i].name + " in the box" : "Prizes in the box";
      std::optional<Count>& in_box = boxes_[i].in_box;
      if (form.field(label, in_box ? grouped(*in_box) : "Not counted"))
        context.open(ask_count(label, "The booth stops offering them when they are all won.",
                               {1, 1'000'000},
                               [&in_box](Context&, Count count) { in_box = count; }));
    }
  }

  Wish wish() const {
    Wish wish{{draft_}, audience_};
    for (const Stock& box : boxes_)
      wish.scenario.stock.push_back(box.in_box ? std::max<Count>(*box.left(), 0) : box.in_box);
    if (chosen_price_ && chosen_price_->is_multiple_of(draft_.money.smallest_coin))
      wish.price = chosen_price_;
    return wish;
  }

  void ask_for_a_price(Context& context, Money safe) {
    const std::string from_safe = fmt::format("from {} up.", in_till(safe, draft_.money));
    context.open(ask_amount(
        "Price of a game", "Any price " + from_safe, draft_.money,
        [this, safe, from_safe](Context&, Money price) {
          const MoneySettings& money = draft_.money;
          if (price < safe)
            throw BadInput("That could lose money to experts. Enter a price {}", from_safe);
          if (!price.is_multiple_of(money.smallest_coin))
            throw BadInput("Enter a multiple of {}.", money.currency.format(money.smallest_coin));
          chosen_price_ = price;
        }));
  }

  void propose_a_game(Ui& ui, Context& context, Box note, Box page, Box footer) {
    const auto& [proposal, failure] = context.adviser.proposal(wish());
    page = page.at_most(860, 760);
    Box choices = page.cut_top(kFingerSize, 8);
    if (draft_.is_paid() && ui.button("price", choices.cut_right(200, 20),
                                      {"Change price", "", kBlue, 24, proposal.has_value()}))
      ask_for_a_price(context, proposal->safe);
    if (draft_.ladder.size() == 1) draw_tabs(ui, choices, {"All ages", "Young players"}, audience_);
    if (ui.button("finish", footer,
                  {"Open the booth", "icon_tick", kGreen, 32, proposal.has_value()})) {
      draft_ = proposal->settings;
      ask_about_attendants(context);
    }
    if (!proposal) return ui.text(failure.value_or("Working it out..."), page, 32, kMauve);
    ui.text(verdict_on(*proposal, chosen_price_), note, 25);
    draw_facts(ui, page, facts_of(*proposal));
  }

  void ask_about_attendants(Context& context) const {
    if (!draft_.is_paid() || context.desk.has_attendants()) return finish(context);
    const Action then_finish = [this](Context& shared) { finish(shared); };
    context.open(
        choice("Attendants",
               "Will others sell games or hand out prizes? Their PIN opens only the counter.",
               {{{"Set a PIN for them", "icon_person", kGreen},
                 [then_finish](Context& shared) {
                   shared.open(new_pin_screen(Role::Attendant, then_finish));
                 }},
                {{"Only me"}, then_finish}}));
  }

  void finish(Context& context) const {
    if (const Verdict refusal = context.desk.submit(SaveSettings{saved_, draft_}))
      return context.open(notice("Not saved", refusal->sentence()));
    const std::vector<StockLine> lines = stock_lines(context.books(), draft_);
    for (std::size_t i = 0; i < boxes_.size() && draft_.is_paid(); ++i)
      if (const auto counted = boxes_[i].in_box; counted && counted != lines[i].stock.in_box)
        context.desk.submit(CountStock{*counted, i});
    context.lock();
    context.open(notice("The booth is open",
                        "To come back here, slide one finger along the awning at the top of the "
                        "screen, from left to right, and enter your PIN."));
  }

  Settings saved_;
  Settings draft_ = saved_;
  std::vector<Stock> boxes_;  // by prize
  std::optional<Money> chosen_price_;
  std::size_t step_ = 0;
  Audience audience_ = Audience::Everyone;
};

}  // namespace

ScreenPointer setup_screen(const Context& context) {
  return std::make_shared<SetupScreen>(context);
}

}  // namespace lastcup
