#pragma once

#include "screens/forms/dialogues.hpp"
#include "settings/keys.hpp"

namespace lastcup {

/// Lays fields out in order. The values that they edit must outlive the dialogues they open.
class Form {
 public:
  Form(Ui& ui, Context& context, Box box);

  /// A value on a button. True when it is tapped.
  bool field(const std::string& label, const std::string& value);
  void stepper(const std::string& label, int& value, Range limits, int step = 1);
  void range(const std::string& least, const std::string& most, Range& value, Range limits);
  void toggle(const std::string& label, bool& value);
  void text(const std::string& label, std::string& value, const std::string& hint,
            bool may_be_empty, std::size_t longest = kLongestName);
  /// `step` is what the amount must be a multiple of.
  void money(const std::string& label, Money& value, const Currency& currency, Money step,
             Money least = {});

  /// `meanings` are in the order of the enum.
  template <NamedEnum Enum>
  void one_of(const std::string& label, Enum& value, const std::vector<std::string>& meanings,
              const std::string& advice) {
    const auto present = static_cast<std::size_t>(value);
    if (!field(label, meanings.at(present))) return;
    std::vector<Option> options;
    for (std::size_t i = 0; i < meanings.size(); ++i)
      options.push_back(
          {{meanings[i], i == present ? "icon_tick" : "", i == present ? kGold : kBlue},
           [&value, i](Context&) { value = static_cast<Enum>(i); }});
    context_.open(choice(label, advice, std::move(options)));
  }

  Context& context() { return context_; }

 private:
  Box next_cell(const std::string& label);

  Ui& ui_;
  Context& context_;
  std::vector<Box> cells_;
  std::size_t used_ = 0;
};

}  // namespace lastcup
