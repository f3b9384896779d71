#include "report/statement_views.hpp"
#include "report/till.hpp"
#include "screens/staff/errands.hpp"
#include "screens/staff/staff_screens.hpp"

namespace lastcup {
namespace {

constexpr const char* kInTheTill = "What is in the till?";

void set_float(Context& context) {
  context.open(ask_amount("The float at the start", kInTheTill, context.settings().money,
                          [](Context& shared, Money cash) { attempt(shared, OpenShift{cash}); }));
}

void open_a_shift(Context& context) { context.open(date_screen(context, set_float)); }

void confirm_close(Context& context, Money cash) {
  const MoneySettings& money = context.settings().money;
  const Books& books = context.books();
  std::string text = fmt::format("You counted {}, and the books expect {}: {}.",
                                 in_till(cash, money), in_till(books.shift.expected(), money),
                                 over_or_short(cash - books.shift.expected(), money));
  if (books.credit > Money())
    text += fmt::format(" The unspent credit of {} will expire.", in_till(books.credit, money));
  context.open(choice("Close the shift", text,
                      {{{"Close it", "icon_tick", kGreen, 38},
                        [cash](Context& shared) { attempt(shared, CloseShift{cash}); }}}));
}

void count_the_till(Context& context) {
  context.open(ask_amount("Count the till", kInTheTill, context.settings().money, confirm_close));
}

/// A refund comes out of the till, so it is settled before the count.
void begin_closing(Context& context) {
  if (context.books().credit == Money()) return count_the_till(context);
  context.open(
      choice("Unspent credit",
             fmt::format("Somebody has paid and not played. If they are still here, hand back {}.",
                         credit_to_return(context)),
             {{{"I have handed it back", "coin", kGreen},
               [](Context& shared) {
                 if (attempt(shared, Refund{"The shift closed"})) count_the_till(shared);
               }},
              {{"They have gone", "icon_clock"}, count_the_till}}));
}

class ShiftScreen final : public Screen {
 public:
  ScreenId id() const override { return ScreenId::Shift; }
  /// Counting the till takes longer than the screen may stay open.
  bool holds_work() const override { return true; }

  void show(Ui& ui, Context& context) override {
    const Shift& shift = context.books().shift;
    const MoneySettings& money = context.settings().money;
    Box page = staff_page(ui, context, *this,
                          shift.number == 0 ? "Shift"
                                            : fmt::format("Shift {}, {}", shift.number,
                                                          shift.closed ? "closed" : "open"))
                   .at_most(860, 800);
    draw_options(ui, context, page.cut_bottom(96, 8), 3,
                 {{{"Correct the date", "", kNight},
                   [](Context& c) { c.open(date_screen(c, [](Context&) {})); }},
                  {{shift.is_open() ? "Correct the float" : "Open a shift"},
                   shift.is_open() ? set_float : open_a_shift},
                  {{"Count and close", "", kGreen, 30, shift.is_open()}, begin_closing}});
    ui.text(shift.closed ? context.session.backup_status()
                         : "A shift also opens by itself at the first sale.",
            page.cut_bottom(64, 6), 23, kMauve);
    if (shift.number == 0)
      return ui.text("Count the change in the till, and open a shift with it.", page, 32);

    Table facts{.rows = {{"Opened", when(shift.opened)},
                         {"Float", in_till(shift.opening_float, money)},
                         {"Put in, less refunds", in_till(shift.cash, money)},
                         {"Should be in the till", in_till(shift.expected(), money)}}};
    if (!shift.handovers.empty() && shift.is_open()) {
      const Handover& last = shift.handovers.back();
      facts.rows.push_back({"At the count of " + when(last.time, "%H:%M"),
                            over_or_short(last.counted - last.expected, money)});
    }
    if (shift.counted) {
      facts.rows.push_back({"Counted", in_till(*shift.counted, money)});
      facts.rows.push_back({"Difference", over_or_short(*shift.counted - shift.expected(), money)});
    }
    draw_facts(ui, page, facts);
  }
};

}  // namespace

ScreenPointer shift_screen() { return std::make_shared<ShiftScreen>(); }

}  // namespace lastcup
