#include "day/prize_box.hpp"

#include <numeric>

namespace lastcup {
namespace {

/// More than any day gives, and small enough to add up.
constexpr Count kEndlessStock = Count{1} << 56U;

PrizeBox::Terms terms_without(std::size_t sold_out, const Ladder& whole) {
  const Ladder ladder =
      within_stock(whole, [&](std::size_t prize) { return (sold_out >> prize & 1U) == 0; });
  PrizeBox::Terms terms{ladder.size()};
  for (std::size_t won = 0; won <= ladder.size(); ++won) {
    const std::optional<std::size_t> rung = paying_rung(ladder, won);
    terms.prize.at(won) = rung ? 0 : PrizeBox::kConsolation;
    for (std::size_t below = 0; below < rung.value_or(0); ++below)
      terms.prize.at(won) += whole[below].prize.has_value();
  }
  return terms;
}

}  // namespace

PrizeBox::Catalogue::Catalogue(const Scenario& scenario) {
  const Settings& settings = scenario.settings;
  stock.fill(kEndlessStock);
  costs[kConsolation] = settings.consolation_cost();
  for (const Item& prize : prizes_of(settings.ladder)) {
    costs.at(prizes) = prize.cost;
    stock.at(prizes) = scenario.stock_at(prizes).value_or(kEndlessStock);
    ++prizes;
  }
  for (std::size_t sold_out = 0; sold_out < std::size_t{1} << prizes; ++sold_out)
    terms.push_back(terms_without(sold_out, settings.ladder));
}

PrizeBox::PrizeBox(const Catalogue& catalogue)
    : catalogue_(catalogue), left_(catalogue.stock), terms_(catalogue.terms.data()) {
  for (std::size_t prize = 0; prize < catalogue.prizes; ++prize)
    if (left_[prize] == 0) sell_out(prize, 0);
}

Count PrizeBox::prizes_left() const {
  return std::reduce(left_.data(), left_.data() + catalogue_.prizes);
}

void PrizeBox::sell_out(std::size_t prize, double now_s) {
  minute_sold_out_.at(prize) = static_cast<Count>(now_s / 60);
  sold_out_ |= std::size_t{1} << prize;
  terms_ = &catalogue_.terms[sold_out_];
}

Money PrizeBox::cost() const {
  Money cost;
  for (std::size_t prize = 0; prize <= kConsolation; ++prize)
    cost += catalogue_.costs[prize] * given(prize);
  return cost;
}

void PrizeBox::add_to(Days& days) const {
  days.by_prize.resize(catalogue_.prizes);
  Count all = 0;
  for (std::size_t prize = 0; prize < catalogue_.prizes; ++prize) {
    all += given(prize);
    days.by_prize[prize].won.add(given(prize));
    if (left_[prize] == 0) days.by_prize[prize].minute_sold_out.add(minute_sold_out_[prize]);
  }
  days.short_of_a_prize += sold_out_ != 0 ? 1 : 0;
  days.box.won.add(all);
  if (is_empty()) days.box.minute_sold_out.add(std::ranges::max(minute_sold_out_));
}

}  // namespace lastcup
