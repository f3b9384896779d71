// Profit against price, to try another price or other rungs on before anything is saved.
#include "report/till.hpp"
#include "screens/forms/fields.hpp"
#include "screens/staff/plan_card.hpp"
#include "screens/staff/staff_screens.hpp"
#include "ui/chart_view.hpp"

namespace lastcup {
namespace {

class LadderScreen final : public Screen {
 public:
  explicit LadderScreen(Settings& draft) : draft_(draft) {}

  ScreenId id() const override { return ScreenId::Rung; }

  void show(Ui& ui, Context& context) override {
    draw_rungs(ui, context, staff_page(ui, context, *this, "Rungs to try"), draft_);
  }

 private:
  Settings& draft_;
};

std::string when_it_runs_out(const PrizeDays& prize) {
  const double chance = prize.chance_of_selling_out();
  if (chance <= 0.05) return "lasts the day";
  return fmt::format("{} after {:.1f} hours", chance < 0.5 ? "may run out" : "runs out",
                     share_of(prize.minute_sold_out.quantile(0.5), 60));
}

Table facts_of(const Days& days, const Settings& settings) {
  Table facts{.rows = {{"Profit", profit_range(days, settings.money.currency)},
                       {"Winners", fmt::format("{} in {}", grouped(std::llround(days.mean_wins())),
                                               counted(std::llround(days.mean_games()), "game"))}}};
  const std::vector<Item> prizes = prizes_of(settings.ladder);
  for (std::size_t i = 0; i < std::min(prizes.size(), days.by_prize.size()); ++i)
    facts.rows.push_back({prizes[i].name, when_it_runs_out(days.by_prize[i])});
  return facts;
}

Chart curve_of(const std::vector<SweptPrice>& sweep, const MoneySettings& money, double profit) {
  Series curve{"Profit, and nine days in ten"};
  for (const SweptPrice& point : sweep)
    curve.samples.push_back({point.price.in_units(), point.mean_profit, point.band});
  return {.x = {"Price in " + money.currency.code},
          .series = {curve, {"This price", Mark::Dots, {{money.ticket_price.in_units(), profit}}}}};
}

class PricingScreen final : public Screen {
 public:
  explicit PricingScreen(Settings settings) : saved_(std::move(settings)) {}

  ScreenId id() const override { return ScreenId::Pricing; }
  bool holds_work() const override { return draft_ != saved_; }

  void show(Ui& ui, Context& context) override {
    Box page = staff_page(ui, context, *this, "Pricing");
    Box side = ui.portrait() ? page.cut_bottom(470, 12) : page.cut_right(430, 16);
    draw_slider(ui, page.cut_bottom(kFingerSize, 6));
    ask_the_simulator(context);
    if (days_ && !sweep_.empty())
      draw_chart(ui, page, curve_of(sweep_, draft_.money, days_->mean_profit()));
    else
      ui.text(failure_.value_or("Working it out..."), page, 30, kMauve);

    const std::vector<Box> buttons = side.cut_bottom(kFingerSize + 6, 6).grid(2, 1, 6);
    if (ui.button("rungs", buttons[0], {"Change a rung", "", kBlue, 25}))
      context.open(std::make_shared<LadderScreen>(draft_));
    if (ui.button("apply", buttons[1],
                  {"Use this", "icon_tick", kGreen, 28, safe_ == true && draft_ != saved_}))
      apply(context);
    ui.headline(in_till(draft_.money.ticket_price, draft_.money), side.cut_top(56), 44, kInk);
    const char* verdict =
        safe_ == true ? "This price is safe." : "Not safe: experts could lose you money.";
    ui.text(safe_ ? verdict : "", side.cut_top(40, 4), 24, safe_ == true ? kMauve : kDarkRed);
    if (days_) draw_facts(ui, side, facts_of(*days_, draft_));
  }

 private:
  /// The roughest answer first. Each stays on show until a newer one comes.
  void ask_the_simulator(Context& context) {
    Adviser& adviser = context.adviser;
    const Scenario scenario{draft_, stock_of(context.books(), draft_)};
    safe_.reset();
    const Pending<Days>& rough = adviser.glimpse(scenario);
    failure_ = rough.failure;
    if (!rough.answer) return;
    if (scenario != sharpened_) {
      days_ = rough.answer;
      sharpened_.reset();
    }
    const auto& sweep = adviser.sweep(scenario.at_price(saved_.money.ticket_price)).answer;
    if (!sweep) return;
    sweep_ = *sweep;
    safe_ = adviser.is_safe(scenario).answer;
    if (!safe_) return;
    if (const auto& sharp = adviser.forecast(scenario).answer; sharp && !sharpened_) {
      days_ = sharp->crowd.days;
      sharpened_ = scenario;
    }
  }

  void draw_slider(Ui& ui, Box track) {
    MoneySettings& money = draft_.money;
    const Count most = top_of_the_sweep(saved_) / money.smallest_coin;
    const Count before = std::max<Count>(money.ticket_price / money.smallest_coin, 1);
    Count coins = before;
    if (ui.button("cheaper", track.cut_left(84, 8), {"", "icon_minus", kBlue, 26, coins > 1}))
      --coins;
    if (ui.button("dearer", track.cut_right(84, 8), {"", "icon_plus", kBlue, 26, coins < most}))
      ++coins;
    const Box rail = track.inset(30, 27);
    ui.touch_area("slider", track);
    if (ui.gesture.touched == "slider")
      coins = 1 + std::llround(std::clamp((ui.gesture.at.x - rail.x) / rail.width, 0.0, 1.0) *
                               static_cast<double>(most - 1));
    if (coins != before) money.ticket_price = money.smallest_coin * coins;
    ui.plate(rail, kMauve, 8);
    ui.picture(
        "disc",
        Box::around({rail.x + rail.width * share_of(coins - 1, most - 1), rail.centre().y}, 56, 56),
        kBlue);
  }

  void apply(Context& context) const {
    if (!save_draft(context, saved_, draft_)) return;
    context.close(*this);
    context.open(notice("Saved", "The change applies from the next game."));
  }

  Settings saved_;
  Settings draft_ = saved_;
  std::optional<Days> days_;
  std::optional<Scenario> sharpened_;  // whose full forecast `days_` is
  std::vector<SweptPrice> sweep_;
  std::optional<bool> safe_;
  std::optional<std::string> failure_;
};

}  // namespace

ScreenPointer pricing_screen(const Context& context) {
  return std::make_shared<PricingScreen>(context.session.saved_settings());
}

}  // namespace lastcup
