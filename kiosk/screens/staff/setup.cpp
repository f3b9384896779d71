// The guided set-up: what an organiser knows, and then the plans that suit it.
#include "base/errors.hpp"
#include "booth/offer.hpp"
#include "report/till.hpp"
#include "screens/forms/fields.hpp"
#include "screens/staff/plan_card.hpp"
#include "screens/staff/prize_rows.hpp"
#include "screens/staff/staff_screens.hpp"

namespace lastcup {
namespace {

enum class Audience { Everyone, Young, PureSkill };

/// With no prize at stake, a game may as well be generous.
Rules free_game(GameKind kind, Audience audience) {
  Rules rules{.kind = kind, .lifelines = 3};
  if (audience == Audience::Young && kind == GameKind::Pebbles) rules.pebbles = {11, 16};
  if (audience == Audience::Young && kind == GameKind::Cups) {
    rules.stacks = {3, 3};
    rules.cups = {3, 5};
  }
  if (audience == Audience::PureSkill) rules.first_move = FirstMove::Choice;
  return rules;
}

void head_count_field(Form& form, std::optional<Count>& heads) {
  if (form.field("People who came by today", heads ? grouped(*heads) : "Not counted"))
    form.context().open(ask_count(
        "A head count", "How many came by during the last shift, whether they played or not?",
        {1, 10'000'000}, [&heads](Context&, Count count) { heads = count; }));
}

void draw_lesson(Ui& ui, Context& context, Box box, const std::optional<DemandLesson>& lesson) {
  if (lesson &&
      ui.button("why", box.cut_right(130, 10).at_most(130, kFingerSize), {"Why?", "", kBlue, 26}))
    context.open(notice("What the sales have taught", lesson->what_is_known()));
  ui.text(lesson ? lesson->what_changed() : kNothingLearnt, box, 24);
}

class SetupScreen final : public Screen {
 public:
  /// With a history it plans the next day, and the payment stays as it is.
  SetupScreen(const Context& context, std::optional<History> history)
      : saved_(context.session.saved_settings()), history_(std::move(history)) {
    for (const StockLine& line : stock_lines(context.books(), saved_))
      if (line.shelf != kConsolationShelf) counts_.push_back(line.stock);
    if (!history_ &&
        (draft_.is_paid() || draft_.money.ticket_price != MoneySettings().ticket_price))
      chosen_price_ = draft_.money.ticket_price;
  }

  ScreenId id() const override { return ScreenId::Setup; }
  bool holds_work() const override { return true; }

  void show(Ui& ui, Context& context) override {
    constexpr std::array kTitles{"1 of 4: payment", "2 of 4: prizes", "3 of 4: the fair",
                                 "4 of 4: the game"};
    constexpr std::array kTomorrow{"", "What is left in the box?", "Tomorrow's fair",
                                   "Tomorrow's plan"};
    Box page = staff_page(ui, context, *this, (history_ ? kTomorrow : kTitles).at(step_));
    if (step_ == kLastStep) return choose_a_game(ui, context, page);
    if (ui.button(fmt::format("next {}", step_), footer_of(page),
                  {"Next", "icon_right", kGreen, 32})) {
      step_ += stride();
      return;
    }
    if (step_ == 1) return draw_prize_rows(ui, context, page, draft_, counts_);
    ui.text("Touch a blue button to change it.", page.cut_top(ui.portrait() ? 100 : 60, 6), 27);
    Form form(ui, context, page);
    if (step_ == 0) {
      payment_fields(form, draft_.money);
      if (!saved_.money.bundles.empty()) bundle_field(form, draft_.money);
    } else if (history_) {
      hours_field(form, draft_.fair);
      head_count_field(form, history_->head_count);
    } else {
      fair_fields(form, draft_.fair, draft_.money);
      consolation_fields(form, draft_);
    }
  }

  void go_back(Context& context) override {
    if (step_ > first_step())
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
  static constexpr std::size_t kLastStep = 3;

  /// Free play has no prizes to ask about.
  std::size_t stride() const { return draft_.is_paid() ? 1 : kLastStep; }
  std::size_t first_step() const { return history_ ? 1 : 0; }
  static Box footer_of(Box& page) { return page.cut_bottom(80, 8).at_most(480, 80); }

  PlanWishes wishes() const {
    PlanWishes wishes{.fair = {draft_},
                      .young = audience_ == Audience::Young,
                      .pure_skill = audience_ == Audience::PureSkill,
                      .history = history_};
    for (const Stock& stock : counts_)
      wishes.fair.stock.push_back(stock.in_box ? std::max<Count>(*stock.left(), 0) : stock.in_box);
    if (chosen_price_ && chosen_price_->is_multiple_of(draft_.money.smallest_coin))
      wishes.price = chosen_price_;
    return wishes;
  }

  void choose_a_game(Ui& ui, Context& context, Box page) {
    Box choices = page.cut_top(kFingerSize, 6);
    if (draft_.is_paid()) {
      const std::optional<Money> price = wishes().price;
      const Box place = ui.portrait() ? page.cut_top(kFingerSize, 6) : choices.cut_right(400, 20);
      if (ui.button("price", place,
                    {"Price: " + (price ? in_till(*price, draft_.money) : "any"), "", kBlue, 24}))
        ask_for_a_price(context);
    }
    draw_tabs(ui, choices, {"All ages", "Young players", "Pure skill"}, audience_);
    if (draft_.is_paid()) return choose_a_plan(ui, context, page);

    Settings free = draft_;
    if (free.ladder.size() == 1)
      free.ladder[0].rules = free_game(free.ladder[0].rules.kind, audience_);
    if (ui.button("finish", footer_of(page), {"Open the booth", "icon_tick", kGreen, 32}))
      open_with(context, free);
    ui.text(free.ladder.size() == 1 ? describe(free.ladder[0].rules) + "."
                                    : "Your ladder stays as it is.",
            page, 32);
  }

  void ask_for_a_price(Context& context) {
    const TakeMoney take = [this](Context&, Money price) {
      const MoneySettings& money = draft_.money;
      if (!price.is_multiple_of(money.smallest_coin))
        throw BadInput("Enter a multiple of {}.", money.currency.format(money.smallest_coin));
      chosen_price_ = price > Money() ? std::optional(price) : std::nullopt;
    };
    context.open(ask_amount("Price of a game", "Enter 0 to let each plan choose its own.",
                            draft_.money, take));
  }

  void choose_a_plan(Ui& ui, Context& context, Box page) {
    const auto& [found, failure] = context.adviser.plans(wishes());
    if (!found) return ui.text(failure.value_or("Working it out..."), page, 32, kMauve);
    if (found->obstacle) return offer_to_do_without(ui, context, page, *found->obstacle);
    const Box note = page.cut_top(ui.portrait() ? 100 : kFingerSize, 2);
    constexpr const char* kGuess =
        " The figures are a guess until you go back and say what other stalls charge.";
    if (history_)
      draw_lesson(ui, context, note, found->lesson);
    else
      ui.text(
          fmt::format("Each plan is safe against experts, and its prizes last, on 19 days in 20.{}",
                      demand_is_guessed(draft_) ? kGuess : ""),
          note, 23);
    const std::size_t plans = found->plans.size();
    const auto many = static_cast<double>(plans);
    const std::vector<Box> cards = ui.portrait()
                                       ? page.at_most(page.width, 330 * many).grid(1, plans, 10)
                                       : page.at_most(460 * many, page.height).grid(plans, 1, 10);
    for (std::size_t i = 0; i < plans; ++i)
      if (plan_card(ui, cards[i], found->plans[i])) open_with(context, found->plans[i].settings());
  }

  /// A booth whose prizes will run out early is still better than none.
  void offer_to_do_without(Ui& ui, Context& context, Box page, Obstacle obstacle) {
    Scenario as_it_is = wishes().fair;
    as_it_is.settings.money.bundles.clear();
    as_it_is.settings.money.allow_price_below_floor = false;
    const std::optional<Money> safe = context.adviser.safe_price(as_it_is).answer;
    if (ui.button("finish", footer_of(page),
                  {"Open without a plan", "", kNight, 30, safe.has_value()}))
      open_with(context, as_it_is.at_price(*safe).settings);
    const Box note = page.cut_bottom(110, 8);
    if (safe)
      ui.text(fmt::format("Without a plan, the game stays as it is, at the safe price of {} and "
                          "with no bundles. The prizes may run out early.",
                          in_till(*safe, draft_.money)),
              note, 25, kMauve);
    ui.text("No plan fits. " + advice_on(obstacle), page, 34);
  }

  void open_with(Context& context, const Settings& settings) {
    chosen_ = settings;
    ask_about_attendants(context);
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
    if (!save_draft(context, saved_, chosen_)) return;
    if (chosen_.is_paid()) count_the_prizes(context);
    context.lock();
    context.open(notice("The booth is open",
                        "To come back here, slide one finger along the awning at the top of the "
                        "screen, from left to right, and enter your PIN."));
  }

  /// A plan puts the prizes in its own order.
  void count_the_prizes(Context& context) const {
    const std::vector<Item> entered = prizes_of(draft_.ladder);
    const std::vector<StockLine> lines = stock_lines(context.books(), chosen_);
    for (std::size_t line = 0; line < prizes_of(chosen_.ladder).size(); ++line) {
      const auto prize = std::ranges::find(entered, lines[line].item) - entered.begin();
      const std::optional<Count> count = counts_.at(static_cast<std::size_t>(prize)).in_box;
      if (count && count != lines[line].stock.in_box) context.desk.submit(CountStock{*count, line});
    }
  }

  Settings saved_;
  Settings draft_ = saved_;
  Settings chosen_;
  std::vector<Stock> counts_;  // by prize of the draft
  std::optional<Money> chosen_price_;
  std::optional<History> history_;
  std::size_t step_ = first_step();
  Audience audience_ = Audience::Everyone;
};

}  // namespace

ScreenPointer setup_screen(const Context& context) {
  return std::make_shared<SetupScreen>(context, std::nullopt);
}

ScreenPointer tomorrow_screen(const Context& context) {
  return std::make_shared<SetupScreen>(
      context, History{context.session.folder().ledger(), context.books().entries});
}

}  // namespace lastcup
