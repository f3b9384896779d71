#include "screens/forms/dialogues.hpp"

namespace lastcup {
namespace {

/// So that the usual numbers of options leave no row half empty.
std::size_t columns_for(std::size_t options, bool portrait) {
  if (options == 3) return portrait ? 1 : 3;
  return std::min<std::size_t>(options, portrait || options == 4 ? 2 : 3);
}

class ChoiceScreen final : public Screen {
 public:
  ChoiceScreen(std::string title, std::string text, std::vector<Option> options)
      : title_(std::move(title)), text_(std::move(text)), options_(std::move(options)) {
    for (Option& option : options_)
      option.action = [this, action = option.action](Context& context) {
        context.close(*this);
        if (action) action(context);
      };
  }

  ScreenId id() const override { return ScreenId::Choice; }

  void show(Ui& ui, Context& context) override {
    Box page = staff_page(ui, context, *this, title_).at_most(960, 900);
    const std::size_t columns = columns_for(options_.size(), ui.portrait());
    const std::size_t rows = (options_.size() + columns - 1) / columns;
    const Box buttons =
        page.cut_bottom(std::min(108.0 * static_cast<double>(rows), page.height - 90), 12);
    ui.text(text_, page, 34);
    draw_options(ui, context, buttons.at_most(460.0 * static_cast<double>(columns), buttons.height),
                 columns, options_);
  }

 private:
  std::string title_;
  std::string text_;
  std::vector<Option> options_;
};

}  // namespace

bool attempt(Context& context, const Request& request) {
  const Verdict refusal = context.desk.submit(request);
  if (refusal) context.open(notice("Not done", refusal->sentence()));
  return !refusal;
}

ScreenPointer choice(std::string title, std::string text, std::vector<Option> options) {
  return std::make_shared<ChoiceScreen>(std::move(title), std::move(text), std::move(options));
}

ScreenPointer notice(std::string title, std::string text) {
  return choice(std::move(title), std::move(text), {{{"OK", "icon_tick", kGreen, 40}}});
}

ScreenPointer ask_reason(std::string title, std::string text, const std::vector<std::string>& usual,
                         const TakeText& take) {
  std::vector<Option> options;
  options.reserve(usual.size() + 1);
  for (const std::string& reason : usual)
    options.push_back({{reason}, [take, reason](Context& context) { take(context, reason); }});
  options.push_back(
      {{.label = "Another reason", .colour = kNight}, [take, title](Context& context) {
         context.open(ask_text(title, "Type the reason, for the books.", take));
       }});
  return choice(std::move(title), std::move(text), std::move(options));
}

}  // namespace lastcup
