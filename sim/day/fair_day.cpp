#include "day/fair_day.hpp"

#include <boost/random/exponential_distribution.hpp>

#include <cmath>
#include <numeric>

#include "day/queue.hpp"

namespace lastcup {
namespace {

/// Past so many, the arrivals at a full queue are counted by their mean and not one by one.
constexpr double kCrowdTurnedAway = 8;

template <class Word>
Word scaled(double chance, double one) {
  return static_cast<Word>(std::llround(chance * one));
}

double exponential(RandomBits& random) {
  return boost::random::exponential_distribution<float>()(random);
}

}  // namespace

FairDay::FairDay(const Scenario& scenario, const Playbook& playbook)
    : settings_(scenario.settings), catalogue_(scenario) {
  const FairSettings& fair = settings_.fair;
  const Tariff tariff = settings_.money.tariff();
  sales_ = {{}, {1, scenario.at_cheapest_rate ? tariff.cheapest_rate() : tariff.single}};
  for (const Bundle& bundle : tariff.bundles)
    sales_.push_back({bundle.games, sum_of(tariff.prices_of(bundle.games))});
  if (!tariff.bundles.empty()) takes_a_bundle_ = scaled<std::uint64_t>(fair.bundle_share, 0x1p32);

  double all = 0;
  std::vector<double> earlier;
  for (std::size_t i = 0; i < settings_.crowd.size(); ++i) {
    Customer customer = customer_for(i, playbook);
    const auto add = [&](std::size_t sale, double a_day) {
      customer.usual_sale = sale;
      customers_.push_back(customer);
      earlier.push_back(all);
      all += a_day;
    };
    add(kSingle, payers_a_day(settings_.crowd[i], settings_));
    if (fair.wristband_share > 0)
      add(kWristband, visitors_a_day(settings_.crowd[i], fair) * fair.wristband_share);
  }
  for (std::size_t i = 0; i < customers_.size() && all > 0; ++i)
    customers_[i].is_an_earlier_one = scaled<std::uint64_t>(earlier[i] / all, 0x1p32);
  arrival_gap_s_ = fair.hours * 3600 / all;
}

FairDay::Customer FairDay::customer_for(std::size_t kind, const Playbook& playbook) const {
  const VisitorKind& visitor = settings_.crowd[kind];
  Customer customer{.kind = kind,
                    .plays_again = {scaled<std::uint32_t>(visitor.again_after_loss, 0x1p16),
                                    scaled<std::uint32_t>(visitor.again_after_win, 0x1p16)}};
  const std::vector<Odds> climb = playbook.odds(settings_.ladder, visitor.player);
  for (std::size_t rung = 0; rung < climb.size(); ++rung) {
    // Going on to a rung takes as long as a move.
    const auto seconds = [&](double moves) {
      return settings_.fair.changeover_s + (moves + static_cast<double>(rung)) * visitor.move_s;
    };
    // Two lengths that have the true mean and variance, of which neither is negative.
    const auto ending = [&](Length moves) {
      const double below = std::min(std::sqrt(moves.variance), moves.mean);
      const double above = below > 0 ? moves.variance / below : 0;
      return Ending{{seconds(moves.mean - below), seconds(moves.mean + above)},
                    scaled<std::uint32_t>(below > 0 ? below / (below + above) : 0, 0x1p16)};
    };
    customer.wins.at(rung) = scaled<std::uint64_t>(climb[rung].win_chance, 0x1p32);
    customer.endings.at(rung)[0] = ending(climb[rung].when_lost);
    customer.endings.at(rung + 1)[1] = ending(climb[rung].when_won);
  }
  return customer;
}

std::size_t FairDay::newcomer(std::uint32_t random) const {
  std::size_t reached = 0;
  for (const Customer& customer : customers_) reached += random >= customer.is_an_earlier_one;
  return reached - 1;
}

std::size_t FairDay::sale_to(const Customer& customer, const PrizeBox& box,
                             RandomBits& random) const {
  if (takes_a_bundle_ == 0 || customer.usual_sale == kWristband || random() >= takes_a_bundle_)
    return customer.usual_sale;
  const std::size_t bundle = kFirstBundle + random() % (sales_.size() - kFirstBundle);
  // The booth sells no game whose prize it could not pay.
  return sales_[bundle].games <= box.prizes_left() ? bundle : kSingle;
}

void FairDay::play(RandomBits& random, Days& days) const {
  const FairSettings& fair = settings_.fair;
  const double closing_s = fair.hours * 3600;
  days.by_kind.resize(settings_.crowd.size());
  ScreenQueue queue(fair.queue);
  Returning returning(fair.queue);
  PrizeBox box(catalogue_);
  std::vector<Count> sold(sales_.size());
  Count came = 0;
  double screen_free_s = 0;
  double newcomer_s = arrival_gap_s_ * exponential(random);

  while (!box.is_empty()) {
    const auto [back_s, who_is_back] = returning.next();
    const bool is_back = back_s <= newcomer_s;
    const double now_s = std::min(back_s, newcomer_s);
    const double start_s = std::max(now_s, screen_free_s);
    if (!(start_s < closing_s)) break;
    const std::size_t who = std::array{newcomer(random()), who_is_back}[is_back];
    returning.pop(is_back);
    newcomer_s += arrival_gap_s_ * exponential(random) * !is_back;
    ++came;

    if (const double room_s = queue.has_room_at(now_s, screen_free_s); room_s > now_s) {
      if (const double more = (room_s - newcomer_s) / arrival_gap_s_; more > kCrowdTurnedAway) {
        came += std::llround(more) + 1;
        newcomer_s = room_s + arrival_gap_s_ * exponential(random);
      }
      continue;
    }
    const double gives_up_s = now_s + fair.patience_s * exponential(random);
    queue.join(now_s, std::min(start_s, gives_up_s));

    // One who gives up goes through the motions to no effect, which is quicker than a branch.
    const bool plays = start_s <= gives_up_s;
    const Customer& customer = customers_[who];
    const std::size_t sale = sale_to(customer, box, random);
    sold[sale] += plays;
    screen_free_s = start_s;
    bool comes_back = false;
    for (int games = sales_[sale].games; games > 0; --games) {
      const PrizeBox::Terms& terms = box.terms();
      const std::uint32_t luck = random();
      const std::uint32_t habits = random();
      std::size_t rungs_won = 0;
      for (std::size_t rung = 0; rung < terms.rungs; ++rung)
        rungs_won += luck < customer.wins[rung];
      const Ending& ending = customer.endings[rungs_won][rungs_won == terms.rungs];
      const std::size_t prize = terms.prize[rungs_won];
      const bool won = prize != PrizeBox::kConsolation;
      screen_free_s += ending.takes_s[(habits & 0xFFFFU) < ending.is_slow] * plays;
      comes_back = habits >> 16U < customer.plays_again[won];
      days.by_kind[customer.kind] += {plays, plays & won};
      box.give(prize, plays, screen_free_s);
    }
    returning.push({screen_free_s, who}, plays & comes_back);
  }

  Money takings;
  for (std::size_t i = 0; i < sold.size(); ++i) takings += sales_[i].price * sold[i];
  days.takings.add(takings);
  days.profit.add(takings - box.cost() - fair.fixed_cost);
  box.add_to(days);
  days.wristband_games += sold[kWristband];
  days.joined += came;
  days.gave_up += came - std::reduce(sold.begin(), sold.end());
}

}  // namespace lastcup
