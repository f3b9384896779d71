#include "commands/price_verdict.hpp"

#include "commands/assumptions.hpp"
#include "commands/stock.hpp"

namespace lastcup {
namespace {

using Flaw = PricePoint::Flaw;

std::string warning_of_a_guess(const PriceAdvice& advice, const Comparisons& comparisons) {
  const Settings& settings = advice.day.scenario.settings;
  const Currency& currency = settings.money.currency;
  std::vector<Money> prices{advice.price()};
  std::vector<double> profits{advice.day.crowd.days.mean_profit()};
  for (const Doubt& doubt : comparisons.doubts)
    if (doubt.paying_factor != 1) {
      prices.push_back(doubt.scenario.price());
      profits.push_back(doubt.days.mean_profit());
    }
  const auto [cheapest, dearest] = std::ranges::minmax(prices);
  const auto [least, most] = std::ranges::minmax(profits);
  return fmt::format(
      "This answer rests on a guess: that half of your visitors would pay {} for a game. If the "
      "truth is between half and twice that, the best price is {}, and a day makes from {} to {}. "
      "For a firmer answer, say what the other stalls charge, as in --set fair.pays={}.",
      currency.format(middling_offer({}, settings)),
      cheapest == dearest
          ? "still " + currency.format(cheapest)
          : fmt::format("from {} to {}", currency.format(cheapest), currency.format(dearest)),
      currency.format_roughly(least), currency.format_roughly(most),
      (middling_offer({}, settings) * 2).digits(currency.decimals()));
}

/// Why a day at the best price brings next to nothing, or less.
std::string cause_of_no_profit(const PriceAdvice& advice) {
  const Settings& settings = advice.day.scenario.settings;
  const Days& days = advice.day.crowd.days;
  if (days.mean_games() < 1)
    return "Choose a prize that costs less, so that the price can be one that people pay.";
  if (days.chance_of_selling_out() > 0.5)
    return "The box of prizes runs out before the fixed costs are covered. Bring more prizes.";
  if (settings.fair.fixed_cost > Money())
    return fmt::format(
        "The games do not cover the fixed costs of {}. Cut those, or find more visitors.",
        settings.money.currency.format(settings.fair.fixed_cost));
  if (settings.fair.wristband_share > 0)
    return "The prizes, with those won on wristbands, cost more than the others will pay.";
  return "The prizes cost more than people will pay. Choose cheaper ones.";
}

std::string why_this_price(const PriceAdvice& advice) {
  const PriceCurve& curve = advice.curve;
  const PricePoint& best = curve.best();
  const auto beaten_by = [&](Flaw flaw) {
    return std::ranges::count(curve.points, flaw, &PricePoint::flaw) > 0;
  };
  if (curve.hit_its_limit)
    return fmt::format(
        "The search ran into its limit at {}, so a higher price might make more.",
        advice.day.scenario.settings.money.currency.format(curve.points.back().price));
  if (beaten_by(Flaw::TooRisky))
    return "Other prices make more on average, but risk a losing day more often than you allow.";
  if (beaten_by(Flaw::Unsafe)) return "Other prices make more on average, but are not safe.";
  if (curve.best_index == 0 && best.price >= curve.safe)
    return fmt::format("It is the lowest price that {}, and a higher one puts too many people off.",
                       best.price > curve.safe ? "keeps your margin" : "is safe");
  if (curve.best_index > 0 &&
      curve.points[curve.best_index - 1].days.chance_of_selling_out() > 0.25)
    return "At a lower price the box of prizes runs out sooner. Try a larger --stock too.";
  return "A lower price earns less on each game than it gains in games, and a higher one puts too "
         "many people off.";
}

std::string headline(const PriceAdvice& advice, const PriceWishes& wishes) {
  const Currency& currency = advice.day.scenario.settings.money.currency;
  const Days& days = advice.day.crowd.days;
  const std::string price = currency.format(advice.price());
  if (advice.curve.best().flaw == Flaw::TooRisky)
    return fmt::format("No price keeps the chance of a losing day within {}. {} does best. {}",
                       percent(*wishes.risk), price, what_it_makes(advice.day));
  if (days.mean_profit() <= 0 || days.mean_games() < 1)
    return fmt::format("No price {}makes {}. {} does best. {} {}",
                       advice.is_safe ? "that is safe " : "",
                       days.mean_profit() > 0 ? "much" : "money", price, what_it_makes(advice.day),
                       cause_of_no_profit(advice));
  return fmt::format("Charge {}. {} {}", price, what_it_makes(advice.day), why_this_price(advice));
}

std::string word_on_safety(const PriceAdvice& advice) {
  const Forecast& day = advice.day;
  const Settings& settings = day.scenario.settings;
  const Currency& currency = settings.money.currency;
  const std::string box = describe_box(day.scenario);
  const bool is_counted = day.scenario.whole_stock().has_value();
  if (advice.is_safe)
    return fmt::format(
        "The price is safe {}: even if everybody knew the trick, prizes would cost more than the "
        "takings on at most 1 day in 20.{}",
        box, is_counted ? "" : " A small box needs more care, so give its size with --stock.");
  const std::optional<Money> most = most_the_box_could_lose(settings, day.scenario.stock);
  return fmt::format(
      "The price is NOT safe, which your settings allow. If everybody knew the trick, prizes would "
      "cost more than the takings on {} of days. {} The lowest safe price is {}.",
      measured_chance(day.days_short(day.experts), day.experts.days.count(), 0),
      most ? fmt::format("The most that you could lose {} is {}, fixed costs aside.", box,
                         currency.format(*most))
           : fmt::format("Nothing but the length of the day limits that loss, which can pass {}{}.",
                         currency.format_roughly(
                             -(day.experts.days.profit.quantile(0.01) + settings.fair.fixed_cost)
                                  .in_units()),
                         is_counted ? "" : ", unless you limit the prizes with --stock"),
      currency.format(advice.curve.safe));
}

}  // namespace

std::vector<Paragraph> verdict_on(const PriceAdvice& advice, const Comparisons& comparisons,
                                  const PriceWishes& wishes) {
  const Settings& settings = advice.day.scenario.settings;
  std::vector<Paragraph> verdict{
      {headline(advice, wishes)},
      {what_that_rests_on(settings) + " " + word_on_safety(advice) + worst_case_terms(settings)}};
  for (const Bundle& bundle : settings.money.bundles)
    if (bundle.price >= advice.price() * bundle.games)
      verdict.push_back({fmt::format(
          "At this price the bundle of {} games for {} saves nothing, so its games are sold at the "
          "price of single ones.",
          bundle.games, settings.money.currency.format(bundle.price))});
  if (demand_is_guessed(settings))
    verdict.insert(verdict.begin(), {warning_of_a_guess(advice, comparisons)});
  return verdict;
}

}  // namespace lastcup
