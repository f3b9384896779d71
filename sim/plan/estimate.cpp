#include "plan/estimate.hpp"

#include "pricing/advice.hpp"

namespace lastcup {
namespace {

/// The share of arrivals who get to play. A queue of games of random length turns away more than
/// this one does, and a queue with no luck in it fewer, so the truth is taken to lie between.
double share_served(double load, double game_s, const FairSettings& fair) {
  constexpr int kLongestQueue = 12;
  double chance = load;  // of each length of queue, as a multiple of that of an idle screen
  double busy = load;
  for (int waiting = 1; waiting <= std::min(fair.queue, kLongestQueue); ++waiting)
    busy += chance *= load / (1 + waiting * game_s / (fair.patience_s + 1e-9));
  return load > 0 ? std::lerp(busy / (1 + busy), std::min(load, 1.0), 0.25) / load : 1;
}

double excess(double value, double limit) { return std::max(value / limit - 1, 0.0); }

}  // namespace

Estimator::Estimator(const PlanWishes& wishes, const PlanSpace& space, const Playbook& playbook)
    : wishes_(wishes), space_(space), prizes_(prizes_of(wishes.fair.settings.ladder)) {
  const Settings& settings = wishes.fair.settings;
  std::vector<Player> players;
  Money dearest = prizes_.back().cost;
  for (const VisitorKind& kind : settings.crowd) {
    players.push_back(kind.player);
    offers_.push_back(middling_offer(kind, settings).in_units());
    dearest = std::max(dearest, middling_offer(kind, settings) * 10);
  }
  casual_ = static_cast<std::size_t>(&casual_of(settings.crowd) - settings.crowd.data());
  players.emplace_back();
  odds_.resize(space.rungs.size());
  for (std::size_t rules = space.rungs.size(); rules-- > 0;)  // the most lifelines first
    for (const Player& player : players) {
      const Odds odds = playbook.odds(space.rungs[rules], player);
      odds_[rules].push_back(
          {odds.win_chance, std::lerp(odds.when_lost.mean, odds.when_won.mean, odds.win_chance)});
    }
  const Money coin = settings.money.smallest_coin;
  coins_ = wishes.price ? std::pair(*wishes.price / coin, *wishes.price / coin)
                        : std::pair(Count{1}, dearest / coin + 2);
}

Scenario Estimator::scenario_of(const Sketch& sketch) const {
  Scenario scenario =
      wishes_.fair.at_price(wishes_.fair.settings.money.smallest_coin * sketch.coins);
  Settings& settings = scenario.settings;
  settings.money.allow_price_below_floor = false;
  std::erase_if(settings.money.bundles,
                [&](Bundle bundle) { return bundle.price >= scenario.price() * bundle.games; });
  settings.ladder.clear();
  auto prize = prizes_.begin();
  for (const auto [rules, has_prize] : sketch.rungs)
    settings.ladder.push_back(
        {space_.rungs[rules], has_prize ? std::optional(*prize++) : std::nullopt});
  return scenario;
}

Estimator::Climber Estimator::climb(const Sketch& sketch, std::size_t player) const {
  Climber climber;
  double reaches = 1;
  std::size_t prize = 0;
  for (const auto [rules, has_prize] : sketch.rungs) {
    const RungOdds& odds = odds_[rules][player];
    climber.moves += reaches * odds.moves;
    reaches *= odds.wins;
    if (has_prize) climber.reaches[prize++] = reaches;
  }
  return climber;
}

Estimator::Traffic Estimator::traffic_at(double price, const Sketch& sketch,
                                         bool all_experts) const {
  const Settings& settings = wishes_.fair.settings;
  const FairSettings& fair = settings.fair;
  const double wristbands = all_experts ? 0 : fair.wristband_share;
  Traffic traffic;
  double busy_s = 0;
  double first_games = 0;
  for (std::size_t i = 0; i < settings.crowd.size(); ++i) {
    const VisitorKind& kind = settings.crowd[i];
    const Climber climber = climb(sketch, all_experts ? settings.crowd.size() : i);
    const double come =
        visitors_a_day(kind, fair) *
        (wristbands + (1 - fair.wristband_share) * share_at(price / offers_[i], fair));
    const double games =
        come / (1 - std::lerp(kind.again_after_loss, kind.again_after_win, climber.reaches[0]));
    first_games += come;
    traffic.games += games;
    busy_s += games * (fair.changeover_s + climber.moves * kind.move_s);
    for (std::size_t prize = 0; prize < prizes_.size(); ++prize)
      traffic.wanted[prize] += games * (climber.reaches[prize] - climber.reaches[prize + 1]);
  }
  if (traffic.games == 0) return traffic;
  traffic.game_s = busy_s / traffic.games;
  // Whoever is turned away does not come back for more, which lightens the load.
  const double again = 1 - first_games / traffic.games;
  const double load = busy_s / (fair.hours * 3600);
  const double offered = (1 - again) / (1 - again * share_served(load, traffic.game_s, fair));
  const double played = offered * share_served(load * offered, traffic.game_s, fair);
  traffic.games *= played;
  for (double& wanted : traffic.wanted) wanted *= played;
  return traffic;
}

/// A prize that experts empty costs no more than its stock, and then the one below stands in.
double Estimator::danger_from_experts(double rate, const Sketch& sketch, double deviations) const {
  const Scenario& fair = wishes_.fair;
  const double consolation = fair.settings.consolation_cost().in_units();
  const Climber expert = climb(sketch, fair.settings.crowd.size());
  double break_even = consolation;
  double dearest = consolation;
  for (std::size_t prize = 0; prize < prizes_.size(); ++prize) {
    const double extra = std::max(prizes_[prize].cost.in_units() - dearest, 0.0);
    break_even += expert.reaches[prize] * extra;
    dearest += extra;
  }
  const double coin = fair.settings.money.smallest_coin.in_units();
  const double below_the_floor =
      excess(break_even + 1e-9, std::floor(rate / coin + 1e-9) * coin + 1e-12);
  if (below_the_floor > 0 || rate >= dearest) return std::min(below_the_floor, 10.0);

  double games = std::max(traffic_at(rate, sketch, true).games, 1.0);
  if (const std::optional<Count> box = fair.whole_stock())
    games = std::min(games, static_cast<double>(*box) / expert.reaches[0]);
  double cost = games * (1 - expert.reaches[0]) * consolation;
  double variance = 0;
  double passed_down = 0;
  for (std::size_t prize = prizes_.size(); prize-- > 0;) {
    const double chance = expert.reaches[prize] - expert.reaches[prize + 1];
    const double wanted = games * chance + passed_down;
    const double spread = std::sqrt(wanted * (1 - chance));
    const double stock = static_cast<double>(fair.stock_at(prize).value_or(1'000'000'000));
    const double each = prizes_[prize].cost.in_units();
    // The last prize to go ends the day, and then the luck lies in how few games that took.
    const double swing =
        prizes_.size() == 1 ? spread : std::clamp((stock - wanted) / deviations, 0.0, spread);
    cost += std::min(wanted, stock) * each;
    variance += std::pow(swing * each, 2);
    passed_down = std::max(wanted - stock, 0.0);
  }
  return excess(cost + deviations * std::sqrt(variance), games * rate);
}

Estimate Estimator::estimate(const Sketch& sketch, Caution caution) const {
  const Settings& settings = wishes_.fair.settings;
  const Money price = settings.money.smallest_coin * sketch.coins;
  const Traffic traffic = traffic_at(price.in_units(), sketch, false);
  Estimate day{.games = traffic.games * games_factor_};
  day.takings = day.games * price.in_units() * takings_factor_;
  double cost = 0;
  const Climber casual = climb(sketch, casual_);
  for (std::size_t prize = 0; prize < prizes_.size(); ++prize) {
    const double casual_wins = day.games * (casual.reaches[prize] - casual.reaches[prize + 1]);
    day.strain +=
        std::log1p(excess(fewest_wins(wishes_.fair.stock_at(prize)), casual_wins + 1e-12)) / 4;
    const double wanted = traffic.wanted[prize] * games_factor_;
    day.winners += wanted;
    cost += wanted * prizes_[prize].cost.in_units();
    if (const std::optional<Count> stock = wishes_.fair.stock_at(prize))
      day.strain +=
          excess(wanted + caution.stock * std::sqrt(wanted), static_cast<double>(*stock) - 0.5);
  }
  cost += (day.games - day.winners) * settings.consolation_cost().in_units();
  day.profit = day.takings - cost - settings.fair.fixed_cost.in_units();

  const Money rate = Tariff{price, settings.money.bundles}.cheapest_rate();
  day.strain += danger_from_experts(rate.in_units(), sketch, caution.safety) +
                excess(traffic.game_s, wishes_.longest_game_s()) +
                excess(kFewestGames, day.games + 1e-9) / kFewestGames;
  if (wishes_.payout) {
    const double off_centre = std::abs(cost / day.takings - (*wishes_.payout + kPayoutBand / 2));
    day.strain += 2 * std::max(off_centre - kPayoutBand / 2 + 0.004 * caution.safety, 0.0);
  }
  return day;
}

void Estimator::calibrate(const Sketch& sketch, const Days& days) {
  const Estimate guess = estimate(sketch, {});
  if (days.mean_games() < 1 || days.takings.mean() <= 0) return;
  takings_factor_ *= days.takings.mean() / days.mean_games() / (guess.takings / guess.games);
  games_factor_ *= days.mean_games() / guess.games;
}

}  // namespace lastcup
