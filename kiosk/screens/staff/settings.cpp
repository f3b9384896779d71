#include "base/errors.hpp"
#include "booth/offer.hpp"
#include "report/till.hpp"
#include "screens/forms/fields.hpp"
#include "screens/staff/staff_screens.hpp"
#include "settings/safety.hpp"

namespace lastcup {
namespace {

std::string describe_edge(const Scenario& scenario, Adviser& adviser) {
  const Settings& settings = scenario.settings;
  if (!settings.is_paid()) return "Free play: no money and no prizes.";
  const Currency& currency = settings.money.currency;
  const PriceLimits limits = price_limits(settings);
  const double edge = settings.money.tariff().cheapest_rate().in_units() - limits.break_even;
  const std::optional<bool> safe = adviser.is_safe(scenario).answer;
  const char* verdict = safe == true ? " This price is safe."
                                     : " This price is NOT safe: experts could lose you money.";
  return fmt::format("Against a perfect player you {} {} a game. The floor is {}.{}",
                     edge > 0 ? "make" : "LOSE", currency.format_estimate(std::abs(edge), 1),
                     in_till(limits.floor, settings.money), safe ? verdict : "");
}

/// What the operator is asked to accept, if these settings are newly below the floor.
std::optional<std::string> risk_in(Settings draft, const Context& context) {
  const Settings& running = context.settings();
  if (draft.money == running.money && draft.ladder == running.ladder) return std::nullopt;
  draft.money.allow_price_below_floor = false;
  const std::optional<Objection> objection = objection_to(draft);
  if (!objection || objection->kind != Objection::Kind::BelowTheFloor) return std::nullopt;
  PrizeCounts box;
  for (const StockLine& line : stock_lines(context.books(), draft))
    box.push_back(line.stock.left());
  const std::optional<Money> most = most_the_box_could_lose(draft, box);
  if (!most)
    return objection->cause +
           " There is no limit to what you could lose, unless the dear prizes are counted and a "
           "game costs more than the consolation.";
  return fmt::format(
      "{} The most that you could lose is {}, if experts win every dear prize that is now in the "
      "box.",
      objection->cause, draft.money.currency.format(*most));
}

enum class SettingsTab { Prices, Game, Ladder, Payment, Kiosk };

class SettingsScreen final : public Screen {
 public:
  explicit SettingsScreen(Settings settings) : saved_(std::move(settings)) {}

  ScreenId id() const override { return ScreenId::Settings; }
  bool holds_work() const override { return draft_ != saved_; }

  void show(Ui& ui, Context& context) override {
    Box page = staff_page(ui, context, *this, "Settings");
    draw_tabs(ui, page.cut_top(kFingerSize, 8), {"Prices", "Game", "Ladder", "Payment", "Kiosk"},
              tab_);
    Box footer = page.cut_bottom(ui.portrait() ? 120 : 80, 8);
    Form form(ui, context, page);
    if (tab_ == SettingsTab::Prices) price_fields(form);
    if (tab_ == SettingsTab::Game) deal_fields(form, draft_.ladder[0].rules);
    if (tab_ == SettingsTab::Ladder) draw_rungs(ui, context, page, draft_);
    if (tab_ == SettingsTab::Payment) {
      payment_fields(form, draft_.money);
      fair_fields(form, draft_.fair, draft_.money);
      auto wristbands = static_cast<int>(std::lround(100 * draft_.fair.wristband_share));
      const int before = wristbands;
      form.stepper("Wristbands in 100 visitors", wristbands, {0, 100}, 5);
      if (wristbands != before) draft_.fair.wristband_share = wristbands / 100.0;
    }
    if (tab_ == SettingsTab::Kiosk) kiosk_fields(form);

    if (ui.button("save", footer.cut_right(200, 14),
                  {"Save", "icon_tick", kGreen, 36, draft_ != context.settings()}))
      save(context);
    const bool unsafe = objection_to(draft_).has_value();
    ui.plate(footer, unsafe ? kDarkRed : kNight);
    ui.text(describe_edge(scenario(context), context.adviser), footer.inset(14, 4), 25, kWhite);
  }

  void go_back(Context& context) override {
    if (draft_ == saved_) return context.close(*this);
    context.open(
        choice("Settings", "Your changes are not saved yet.",
               {{{"Save them", "icon_tick", kGreen}, [this](Context& shared) { save(shared); }},
                {{"Drop them", "icon_cross", kDarkRed},
                 [this](Context& shared) { shared.close(*this); }}}));
  }

 private:
  Scenario scenario(const Context& context) const {
    return {draft_, stock_of(context.books(), draft_)};
  }

  void set_price(Money price) {
    MoneySettings& money = draft_.money;
    if (!price.is_multiple_of(money.price_step()))
      throw BadInput("Enter a multiple of {}.", money.currency.format(money.price_step()));
    money.ticket_price = price;
  }

  void price_fields(Form& form) {
    MoneySettings& money = draft_.money;
    const std::string price = in_till(money.ticket_price, money);
    if (form.field("Price of a game", price))
      form.context().open(ask_amount("Price of a game", fmt::format("It is now {}.", price), money,
                                     [this](Context&, Money typed) { set_price(typed); }));
    const auto& [safe, failure] = form.context().adviser.safe_price(scenario(form.context()));
    const char* waiting = failure ? "Not known" : "Working it out...";
    if (form.field("Safe price", safe ? "Use " + in_till(*safe, money) : waiting)) {
      if (safe) set_price(*safe);
      if (failure) form.context().open(notice("Safe price", *failure));
    }
    rung_prize_fields(form, draft_, 0);
    consolation_fields(form, draft_);
    bundle_field(form, money);
  }

  void kiosk_fields(Form& form) {
    KioskSettings& kiosk = draft_.kiosk;
    const Texts& language = Texts::in(kiosk.language);
    if (form.field("Starting language", language("language.name")))
      kiosk.language = language.next_language().code();
    form.stepper("Volume", kiosk.volume, kVolumeLimits, 10);
    form.toggle("Review after a loss", kiosk.review);
    auto idle_s = static_cast<int>(draft_.idle_timeout.count());
    form.stepper("Seconds until a game is abandoned", idle_s, kTimeoutLimits, 15);
    draft_.idle_timeout = std::chrono::seconds(idle_s);
    form.stepper("Warn at this many prizes", kiosk.low_stock, kLowStockLimits);
    form.stepper("Wins in a row that call the attendant", kiosk.wins_in_a_row, kStreakLimits);
    if (form.field("Attendant's button", draft_.button.device.empty() ? "None" : "Paired"))
      form.context().open(button_screen(draft_.button));
  }

  void save(Context& context) {
    const std::optional<std::string> risk = risk_in(draft_, context);
    if (!risk) return submit(context);
    context.open(choice("A price that can lose money", *risk,
                        {{{"Change the price", "", kGreen}},
                         {{"Accept the risk", "icon_warning", kDarkRed}, [this](Context& shared) {
                            draft_.money.allow_price_below_floor = true;
                            submit(shared);
                          }}}));
  }

  void submit(Context& context) const {
    if (!save_draft(context, saved_, draft_)) return;
    context.texts = &Texts::in(draft_.kiosk.language);
    context.close(*this);
    context.open(notice("Saved", context.books().in_play()
                                     ? "The game in progress keeps its price, prize and rules. The "
                                       "change applies from the next one."
                                     : "The change applies from the next game."));
  }

  Settings saved_;
  Settings draft_ = saved_;
  SettingsTab tab_ = SettingsTab::Prices;
};

}  // namespace

ScreenPointer settings_screen(const Context& context) {
  return std::make_shared<SettingsScreen>(context.session.saved_settings());
}

}  // namespace lastcup
