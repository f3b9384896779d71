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

  template <NamedEnum Enum>
  void one_of(const std::string& label, Enum& value,
              const std::vector<std::pair<Enum, std::string>>& meanings,
              const std::string& advice) {
    if (!field(label,
               std::ranges::find(meanings, value, &std::pair<Enum, std::string>::first)->second))
      return;
    std::vector<Option> options;
    options.reserve(meanings.size());
    for (const auto& [each, meaning] : meanings)
      options.push_back({{meaning, each == value ? "icon_tick" : "", each == value ? kGold : kBlue},
                         [&value, chosen = each](Context&) { value = chosen; }});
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
