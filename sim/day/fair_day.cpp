#include "day/fair_day.hpp"

#include <boost/random/exponential_distribution.hpp>

#include <cmath>

#include "settings/safety.hpp"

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

/// When each of those who wait will leave the queue, to play or to give up.
class Queue {
 public:
  explicit Queue(int places) : leaving_s_(static_cast<std::size_t>(places) + 1) {}

  /// `now_s` if there is a place, or else when there will be one.
  double has_room_at(double now_s, double screen_free_s) {
    const std::size_t places = leaving_s_.size() - 1;
    if (waiting_ < places) return now_s;
    waiting_ = 0;
    double first_s = std::max(screen_free_s, now_s);
    for (std::size_t i = 0; i < places; ++i) {
      first_s = std::min(first_s, leaving_s_[i]);
      join(now_s, leaving_s_[i]);
    }
    return std::max(first_s, now_s);
  }

  /// With no branch, since nobody can predict who has to wait.
  void join(double now_s, double leaves_s) {
    leaving_s_[waiting_] = leaves_s;
    waiting_ += leaves_s > now_s;
  }

 private:
  std::vector<double> leaving_s_;
  std::size_t waiting_ = 0;  // with those who have left since the queue was last full
};

/// The players who will want another game, in the order in which their games end.
class Returning {
 public:
  struct Player {
    double at_s = HUGE_VAL;
    std::size_t kind = 0;
  };

  /// One for each place in the queue, one at the screen, and one who is not there yet.
  explicit Returning(int places) : ring_(std::bit_ceil(static_cast<std::size_t>(places) + 3)) {}

  const Player& next() { return at(first_); }
  void pop(bool indeed) { first_ += indeed; }
  void push(Player player, bool indeed) {
    at(end_) = player;
    end_ += indeed;
    at(end_).at_s = HUGE_VAL;
  }

 private:
  Player& at(std::size_t index) { return ring_[index & (ring_.size() - 1)]; }

  std::vector<Player> ring_;
  std::size_t first_ = 0;
  std::size_t end_ = 0;
};

}  // namespace

FairDay::FairDay(const Scenario& scenario, const Playbook& playbook) : scenario_(scenario) {
  const Settings& settings = scenario.settings;
  double payers = 0;
  for (const VisitorKind& kind : settings.crowd) payers += payers_a_day(kind, settings);
  arrival_gap_s_ = settings.fair.hours * 3600 / payers;

  double earlier = 0;
  for (const VisitorKind& kind : settings.crowd) {
    // Two lengths that have the true mean and variance, of which neither is negative.
    const auto ending = [&](Length moves, double again) {
      const double below = std::min(std::sqrt(moves.variance), moves.mean);
      const double above = below > 0 ? moves.variance / below : 0;
      const auto seconds = [&](double count) {
        return settings.fair.changeover_s + count * kind.move_s;
      };
      return Ending{{seconds(moves.mean - below), seconds(moves.mean + above)},
                    scaled<std::uint32_t>(below > 0 ? below / (below + above) : 0, 0x1p16),
                    scaled<std::uint32_t>(again, 0x1p16)};
    };
    const Odds odds = playbook.odds(settings.ladder[0].rules, kind.player);
    customers_.push_back({scaled<std::uint64_t>(payers > 0 ? earlier / payers : 0, 0x1p32),
                          scaled<std::uint64_t>(odds.win_chance, 0x1p32),
                          {ending(odds.when_lost, kind.again_after_loss),
                           ending(odds.when_won, kind.again_after_win)}});
    earlier += payers_a_day(kind, settings);
  }
}

std::size_t FairDay::kind_of(std::uint32_t random) const {
  std::size_t kinds_reached = 0;
  for (const Customer& customer : customers_)
    kinds_reached += random >= customer.is_of_an_earlier_kind;
  return kinds_reached - 1;
}

void FairDay::play(RandomBits& random, Days& days) const {
  const Settings& settings = scenario_.settings;
  const double closing_s = settings.fair.hours * 3600;
  const Count stock = scenario_.stock.value_or(std::numeric_limits<Count>::max());
  days.by_kind.resize(customers_.size());
  Queue queue(settings.fair.queue);
  Returning returning(settings.fair.queue);
  Count games = 0;
  Count wins = 0;
  Count came = 0;
  double screen_free_s = 0;
  double newcomer_s = arrival_gap_s_ * exponential(random);

  while (wins < stock) {
    const auto [back_s, back_kind] = returning.next();
    const bool is_back = back_s <= newcomer_s;
    const double now_s = std::min(back_s, newcomer_s);
    const double start_s = std::max(now_s, screen_free_s);
    if (!(start_s < closing_s)) break;
    const std::size_t kind = std::array{kind_of(random()), back_kind}[is_back];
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
    const double gives_up_s = now_s + settings.fair.patience_s * exponential(random);
    queue.join(now_s, std::min(start_s, gives_up_s));

    const bool plays = start_s <= gives_up_s;
    const bool won = random() < customers_[kind].wins;
    const Ending& ending = customers_[kind].endings[won];
    const std::uint32_t habits = random();
    screen_free_s = start_s + ending.takes_s[(habits & 0xFFFFU) < ending.is_slow] * plays;
    returning.push({screen_free_s, kind}, plays & (habits >> 16U < ending.plays_again));
    games += plays;
    wins += plays & won;
    days.by_kind[kind] += {plays, plays & won};
  }

  days.profit.add(scenario_.price() * games - stakes_of(settings).cost_of(games, wins) -
                  settings.fair.fixed_cost);
  days.prizes.add(wins);
  if (wins == stock) days.minute_sold_out.add(static_cast<Count>(screen_free_s / 60));
  days.joined += came;
  days.gave_up += came - games;
}

}  // namespace lastcup
