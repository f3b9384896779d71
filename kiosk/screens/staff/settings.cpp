#include "screens/forms/fields.hpp"
#include "screens/staff/staff_screens.hpp"
#include "settings/safety.hpp"

namespace lastcup {
namespace {

std::string describe_edge(const Settings& settings) {
  if (!settings.is_paid()) return "Free play: no money and no prizes.";
  const Currency& currency = settings.money.currency;
  const PriceLimits limits = price_limits(settings);
  const double edge = settings.money.ticket_price.in_units() - limits.break_even;
  return fmt::format("Against a perfect player you {} {} a game. Floor {}, safe price {}.",
                     edge > 0 ? "make" : "LOSE", currency.format_estimate(std::abs(edge), 1),
                     currency.format(limits.floor), currency.format(limits.safe));
}

class SettingsScreen final : public Screen {
 public:
  explicit SettingsScreen(Settings settings) : draft_(std::move(settings)) {}

  std::string name() const override { return "settings"; }

  void show(Ui& ui, Context& context) override {
    Box page = staff_page(ui, context, *this, "Settings");
    draw_tabs(ui, page.cut_top(kFingerSize, 8), {"Prices", "Game", "Payment", "Kiosk"}, tab_);
    Box footer = page.cut_bottom(ui.portrait() ? 120 : 80, 8);
    Form form(ui, context, page);
    if (tab_ == 0) price_fields(form);
    if (tab_ == 1) deal_fields(form, draft_.rules);
    if (tab_ == 2) {
      payment_fields(form, draft_.money);
      fair_fields(form, draft_.fair);
    }
    if (tab_ == 3) kiosk_fields(form);

    if (ui.button("save", footer.cut_right(200, 14),
                  {"Save", "icon_tick", kGreen, 36, draft_ != context.settings()}))
      save(context);
    const bool unsafe = objection_to(draft_).has_value();
    ui.plate(footer, unsafe ? kDarkRed : kNight);
    ui.text(describe_edge(draft_), footer.inset(14, 4), 25, kWhite);
  }

 private:
  void price_fields(Form& form) {
    MoneySettings& money = draft_.money;
    form.money("Price of a game", money.ticket_price, money.currency, money.price_step());
    const Money safe = price_limits(draft_).safe;
    if (form.field("Safe price", "Use " + money.currency.format(safe))) money.ticket_price = safe;
    prize_fields(form, draft_);
  }

  void kiosk_fields(Form& form) {
    KioskSettings& kiosk = draft_.kiosk;
    const Texts& language = Texts::in(kiosk.language);
    if (form.field("Starting language", language("language.name")))
      kiosk.language = language.next_language().code();
    form.stepper("Volume", kiosk.volume, {0, 100}, 10);
    form.toggle("Review after a loss", kiosk.review);
    auto idle_s = static_cast<int>(draft_.idle_timeout.count());
    form.stepper("Seconds until a game is abandoned", idle_s, {15, 600}, 15);
    draft_.idle_timeout = std::chrono::seconds(idle_s);
    form.stepper("Warn at this many prizes", kiosk.low_stock, {0, 100});
    form.stepper("Wins in a row that call the attendant", kiosk.wins_in_a_row, {0, 20});
  }

  void save(Context& context) const {
    if (const std::optional<std::string> refusal = context.session.change_settings(draft_))
      return context.open(notice("Not saved", *refusal));
    context.texts = &Texts::in(draft_.kiosk.language);
    context.close(*this);
    context.open(notice("Saved", context.books().in_play()
                                     ? "The game in progress keeps its price, prize and rules. The "
                                       "change applies from the next one."
                                     : "The change applies from the next game."));
  }

  Settings draft_;

  std::size_t tab_ = 0;
};

}  // namespace

ScreenPointer settings_screen(const Context& context) {
  return std::make_shared<SettingsScreen>(context.settings());
}

}  // namespace lastcup
