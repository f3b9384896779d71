// A computer with no clock battery starts at the time that it last saved, which looks like a date
// that somebody set. So a person has to look.
#include "screens/forms/form.hpp"
#include "screens/staff/staff_screens.hpp"

namespace lastcup {
namespace {

/// A date and time, as it is stepped through.
struct Dial {
  explicit Dial(LocalTime time) {
    const LocalDay midnight = std::chrono::floor<std::chrono::days>(time);
    const std::chrono::year_month_day date(midnight);
    const auto minutes = std::chrono::floor<std::chrono::minutes>(time - midnight).count();
    year = static_cast<int>(date.year());
    month = static_cast<int>(static_cast<unsigned>(date.month()));
    day = static_cast<int>(static_cast<unsigned>(date.day()));
    hour = static_cast<int>(minutes / 60);
    minute = static_cast<int>(minutes % 60);
  }

  int days_in_month() const {
    return static_cast<int>(
        static_cast<unsigned>((std::chrono::year(year) / month / std::chrono::last).day()));
  }
  LocalTime time() const {
    return LocalDay(std::chrono::year(year) / month / day) + std::chrono::hours(hour) +
           std::chrono::minutes(minute);
  }
  bool operator==(const Dial&) const = default;

  int year = 0;
  int month = 0;
  int day = 0;
  int hour = 0;
  int minute = 0;
};

class DateScreen final : public Screen {
 public:
  DateScreen(LocalTime now, Action then) : shown_(now), then_(std::move(then)) {}

  ScreenId id() const override { return ScreenId::Date; }

  void show(Ui& ui, Context& context) override {
    Box page = staff_page(ui, context, *this, "Is this the date?");
    const Box footer = page.cut_bottom(80, 8).at_most(400, 80);
    const Box answer = page.cut_top(70, 8);
    Form form(ui, context, page);
    form.stepper("Day", dial_.day, {1, dial_.days_in_month()});
    form.stepper("Hour", dial_.hour, {0, 23});
    form.stepper("Month", dial_.month, {1, 12});
    form.stepper("Minute", dial_.minute, {0, 59}, 5);
    form.stepper("Year", dial_.year, kYears);
    dial_.year = std::clamp(dial_.year, kYears.low, kYears.high);
    dial_.day = std::min(dial_.day, dial_.days_in_month());
    ui.text(format_time(dial_.time(), kLongDate), answer, 40);

    if (!ui.button("confirm", footer, {"That is right", "icon_tick", kGreen, 32})) return;
    context.close(*this);
    const bool agrees = dial_ == shown_ && !clock_looks_wrong(dial_.time(), context.books());
    if (agrees || attempt(context, CorrectClock{dial_.time()})) then_(context);
  }

 private:
  static constexpr Range kYears{2025, 2199};

  Dial shown_;
  Dial dial_ = shown_;
  Action then_;
};

}  // namespace

ScreenPointer date_screen(const Context& context, Action then) {
  return std::make_shared<DateScreen>(context.session.now(), std::move(then));
}

}  // namespace lastcup
