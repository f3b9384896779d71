#include "day/model.hpp"

#include <boost/random/exponential_distribution.hpp>

#include <deque>
#include <utility>

#include "base/errors.hpp"
#include "engine/round_table.hpp"
#include "games/random_bits.hpp"
#include "settings/safety.hpp"

namespace lastcup {
namespace {

constexpr Count kMostVisitorsADay = 1'000'000;
constexpr Count kVisitorsInABlock = 10'000;

/// A kind of visitor, as the day needs them.
struct Customers {
  const VisitorKind& kind;
  RoundTable table;
  double arrivals_a_second;  // of those who will pay
};

class FairDay {
 public:
  FairDay(const Scenario& scenario, const std::vector<Customers>& customers, RandomBits& random,
          Days& days)
      : scenario_(scenario),
        fair_(scenario.settings.fair),
        customers_(customers),
        random_(random),
        days_(days) {
    for (const Customers& each : customers) arrivals_a_second_ += each.arrivals_a_second;
    if (scenario.stock == 0) sold_out_s_ = 0;
  }

  void run() {
    const double closing_s = fair_.hours * 3600;
    for (double arrival_s = wait_for_arrival(); std::min(arrival_s, free_at_s_) < closing_s;) {
      if (arrival_s < free_at_s_) {
        join(arriving_kind(), arrival_s);
        arrival_s += wait_for_arrival();
      } else {
        end_game();
      }
    }
    const Settings& settings = scenario_.settings;
    days_.profit.add(settings.money.ticket_price * sold_.games -
                     stakes_of(settings).cost_of(sold_.games, sold_.wins) - fair_.fixed_cost);
    days_.prizes_wanted.add(wins_);
    if (sold_out_s_) days_.minute_sold_out.add(static_cast<Count>(*sold_out_s_ / 60));
  }

 private:
  struct Waiting {
    std::size_t kind;
    double gives_up_s;
  };

  double uniform() { return random_() * 0x1p-32; }
  double exponential() { return boost::random::exponential_distribution<double>()(random_); }
  double wait_for_arrival() { return exponential() / arrivals_a_second_; }

  std::size_t arriving_kind() {
    double rate = uniform() * arrivals_a_second_;
    std::size_t kind = 0;
    while (kind + 1 < customers_.size() && (rate -= customers_[kind].arrivals_a_second) >= 0)
      ++kind;
    return kind;
  }

  void give_up(std::size_t people) {
    days_.gave_up += sold_out_s_ ? 0 : static_cast<Count>(people);
  }

  void join(std::size_t kind, double now_s) {
    days_.joined += !sold_out_s_;
    if (free_at_s_ == HUGE_VAL) return play(kind, now_s);
    if (std::ssize(queue_) >= fair_.queue)
      give_up(std::erase_if(queue_,
                            [&](const Waiting& waiting) { return waiting.gives_up_s < now_s; }));
    if (std::ssize(queue_) >= fair_.queue) return give_up(1);
    queue_.push_back({kind, now_s + fair_.patience_s * exponential()});
  }

  void end_game() {
    const double now_s = std::exchange(free_at_s_, HUGE_VAL);
    const std::optional<std::size_t> coming_back = coming_back_;
    for (; free_at_s_ == HUGE_VAL && !queue_.empty(); queue_.pop_front())
      if (queue_.front().gives_up_s < now_s)
        give_up(1);
      else
        play(queue_.front().kind, now_s);
    if (coming_back) join(*coming_back, now_s);
  }

  /// The day goes on after the box is empty, to learn how many prizes it wanted. Nothing of that
  /// is sold.
  void play(std::size_t index, double now_s) {
    const VisitorKind& kind = customers_[index].kind;
    const auto [won, moves] = customers_[index].table.play(random_);
    free_at_s_ = now_s + fair_.changeover_s + moves * kind.move_s;
    const bool again = uniform() < (won ? kind.again_after_win : kind.again_after_loss);
    coming_back_ = again ? std::optional(index) : std::nullopt;
    wins_ += won;
    if (sold_out_s_) return;
    const Tally game{1, won, moves};
    sold_ += game;
    days_.by_kind[index] += game;
    if (wins_ == scenario_.stock) sold_out_s_ = free_at_s_;
  }

  const Scenario& scenario_;
  const FairSettings& fair_;
  const std::vector<Customers>& customers_;
  RandomBits& random_;
  Days& days_;
  double arrivals_a_second_ = 0;
  double free_at_s_ = HUGE_VAL;  // when the game in play ends
  std::optional<std::size_t> coming_back_;
  std::deque<Waiting> queue_;
  Tally sold_;
  Count wins_ = 0;
  std::optional<double> sold_out_s_;
};

}  // namespace

Money middling_offer(const VisitorKind& kind, const Settings& settings) {
  if (kind.pays > Money()) return kind.pays;
  if (settings.fair.pays > Money()) return settings.fair.pays;
  return std::max(settings.prize.cost, settings.money.smallest_coin * 4);
}

double share_who_pay(const VisitorKind& kind, const Settings& settings) {
  const double dearness =
      settings.money.ticket_price.in_units() / middling_offer(kind, settings).in_units();
  return 1 / (1 + std::pow(dearness, settings.fair.price_sensitivity));
}

Scenario Scenario::all_experts() const {
  Scenario worst = *this;
  for (VisitorKind& kind : worst.settings.crowd) kind.player = {};
  return worst;
}

Count Scenario::days_for(Count visitors) const {
  return std::max<Count>(visitors / std::max<Count>(settings.fair.visitors(), 50), 10);
}

Days simulate_days(const Scenario& scenario, const Playbook&, Count days, const Run& run,
                   Progress* progress) {
  const Settings& settings = scenario.settings;
  if (settings.fair.visitors() > kMostVisitorsADay)
    throw BadInput("hours times visitors_per_hour is more than {}. Simulate a shorter day.",
                   kMostVisitorsADay);
  std::vector<Customers> customers;
  const PositionGraph graph(settings.rules);
  for (const VisitorKind& kind : settings.crowd)
    customers.push_back(
        {kind, RoundTable(graph, settings.rules, kind.player),
         settings.fair.visitors_per_hour / 3600 * kind.share * share_who_pay(kind, settings)});

  const Count block_size = kVisitorsInABlock / settings.fair.visitors() + 1;
  return sum_of_blocks<Days>(days, block_size, run, [&](std::uint64_t block, Count size) {
    RandomBits random = seeded_bits(run.seed, block);
    Days part{.by_kind = std::vector<Tally>(customers.size())};
    while (part.count() < size) FairDay(scenario, customers, random, part).run();
    if (progress) progress->advance(static_cast<double>(size));
    return part;
  });
}

}  // namespace lastcup
