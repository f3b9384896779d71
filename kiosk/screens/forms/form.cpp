#include "screens/forms/form.hpp"

#include "base/errors.hpp"
#include "base/text.hpp"

namespace lastcup {
namespace {

/// Two columns need more room between them than their rows do, or a label runs into a button.
std::vector<Box> two_columns(Box box) {
  constexpr double kMargin = 9;
  std::vector<Box> cells = box.inset(-kMargin, 0).grid(2, 4, 6);
  for (Box& cell : cells) cell = cell.inset(kMargin, 0);
  return cells;
}

}  // namespace

Form::Form(Ui& ui, Context& context, Box box)
    : ui_(ui), context_(context), cells_(ui.portrait() ? box.grid(1, 8, 6) : two_columns(box)) {}

Box Form::next_cell(const std::string& label) {
  Box cell = cells_.at(used_++).at_most(HUGE_VAL, 92);
  ui_.plate(cell, kSand, 18);
  ui_.text(label, cell.cut_left(cell.width * 0.45, 4).inset(14, 4), 25, kInk, Align::Left);
  return cell;
}

bool Form::field(const std::string& label, const std::string& value) {
  return ui_.button(label, next_cell(label), {.label = value, .text_size = 28});
}

void Form::stepper(const std::string& label, int& value, Range limits, int step) {
  Box cell = next_cell(label);
  if (ui_.button(label + " -", cell.cut_left(84),
                 {"", "icon_minus", kBlue, 26, value > limits.low}))
    value = std::max((value - 1) / step * step, limits.low);
  if (ui_.button(label + " +", cell.cut_right(84),
                 {"", "icon_plus", kBlue, 26, value < limits.high}))
    value = std::min((value / step + 1) * step, limits.high);
  ui_.headline(std::to_string(value), cell, 38, kInk);
}

void Form::range(const std::string& least, const std::string& most, Range& value, Range limits) {
  stepper(least, value.low, limits);
  value.high = std::max(value.high, value.low);
  stepper(most, value.high, limits);
  value.low = std::min(value.low, value.high);
}

void Form::toggle(const std::string& label, bool& value) {
  if (field(label, value ? "Yes" : "No")) value = !value;
}

void Form::text(const std::string& label, std::string& value, const std::string& hint,
                bool may_be_empty, std::size_t longest) {
  if (!field(label, value.empty() ? "None" : value)) return;
  context_.open(
      ask_text(label, hint, [&value, may_be_empty, longest](Context&, const std::string& typed) {
        if (typed.empty() && !may_be_empty) throw BadInput("This cannot be left empty.");
        if (count_characters(typed) > longest)
          throw BadInput("Shorten it to {} characters.", longest);
        value = typed;
      }));
}

void Form::money(const std::string& label, Money& value, const Currency& currency, Money step,
                 Money least) {
  if (!field(label, currency.format(value))) return;
  context_.open(
      ask_money(label, fmt::format("In {}. It is now {}.", currency.code, currency.format(value)),
                currency, [&value, currency, step, least](Context&, Money amount) {
                  if (amount < least || !amount.is_multiple_of(step))
                    throw BadInput("Enter a multiple of {}.", currency.format(step));
                  value = amount;
                }));
}

}  // namespace lastcup
