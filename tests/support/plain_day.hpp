// The model of a day as docs/pricing.md words it, written as plainly as possible and sharing no
// code with the simulator: an event at a time, with every game dealt and played move by move.
#pragma once

#include <deque>
#include <random>

#include "settings/settings.hpp"

namespace lastcup {

struct PlainDay {
  int games = 0;
  int wins = 0;
  Money before_fixed_cost;
};

class PlainFair {
 public:
  /// Visitors who name no `pays` take the fair's, which must be set.
  PlainFair(Settings settings, std::optional<Count> stock)
      : settings_(std::move(settings)), stock_(stock) {}

  std::vector<PlainDay> days(int count) {
    std::vector<PlainDay> all(count);
    for (PlainDay& day : all) play_day(day);
    return all;
  }

 private:
  struct Waiting {
    const VisitorKind* kind;
    double gives_up_s;
  };

  bool chance(double of) { return std::bernoulli_distribution(of)(random_); }
  double wait(double mean_s) { return mean_s * std::exponential_distribution<>()(random_); }

  const VisitorKind* visitor_if_paying() {
    double pick = std::uniform_real_distribution<>()(random_);
    const VisitorKind* kind = settings_.crowd.data();
    while (kind != &settings_.crowd.back() && (pick -= kind->share) > 0) ++kind;
    const Money pays = kind->pays > Money() ? kind->pays : settings_.fair.pays;
    const double dearness = settings_.money.ticket_price.in_units() / pays.in_units();
    return chance(1 / (1 + std::pow(dearness, settings_.fair.price_sensitivity))) ? kind : nullptr;
  }

  /// Whether the player won, and in how many moves.
  std::pair<bool, int> play_game(const Player& player) {
    const Rules& rules = settings_.ladder[0].rules;
    const Game& game = game_of(rules.kind);
    Position table = game.deal(rules, draw_);
    const std::optional<Side> drawn = draw_starter(rules.first_move, draw_);
    Side turn = drawn ? *drawn : choose_starter(player, game, table, draw_);
    int moves = 0;
    for (int lifelines = rules.lifelines; const auto best = game.house_move(table);
         turn = other(turn)) {
      Move move = *best;
      if (turn == Side::Player) {
        ++moves;
        move = choose_move(player, game, table, draw_);
        if (game.mover_wins(table) && !game.wins(table, move) && lifelines-- > 0)
          move = any_of(game.winning_moves(table), draw_);
      }
      table = game.after(std::move(table), move);
    }
    return {turn == Side::House, moves};
  }

  void play_day(PlainDay& day) {
    const FairSettings& fair = settings_.fair;
    std::deque<Waiting> queue;
    const VisitorKind* coming_back = nullptr;
    double ends_s = HUGE_VAL;
    const auto start = [&](const VisitorKind* kind, double now_s) {
      const auto [won, moves] = play_game(kind->player);
      ++day.games;
      day.wins += won;
      day.before_fixed_cost += settings_.money.ticket_price -
                               (won ? *settings_.ladder[0].prize : settings_.consolation).cost;
      ends_s = now_s + fair.changeover_s + moves * kind->move_s;
      coming_back = chance(won ? kind->again_after_win : kind->again_after_loss) ? kind : nullptr;
    };
    const auto join = [&](const VisitorKind* kind, double now_s) {
      if (!kind || day.wins == stock_) return;
      if (ends_s == HUGE_VAL) return start(kind, now_s);
      if (std::ssize(queue) < fair.queue) queue.push_back({kind, now_s + wait(fair.patience_s)});
    };

    for (double arrives_s = wait(3600 / fair.visitors_per_hour); day.wins != stock_;) {
      const double now_s = std::min(arrives_s, ends_s);
      if (now_s >= fair.hours * 3600) break;
      std::erase_if(queue, [&](const Waiting& each) { return each.gives_up_s < now_s; });
      if (arrives_s < ends_s) {
        join(visitor_if_paying(), now_s);
        arrives_s += wait(3600 / fair.visitors_per_hour);
        continue;
      }
      const VisitorKind* again = coming_back;
      ends_s = HUGE_VAL;
      if (!queue.empty()) {
        start(queue.front().kind, now_s);
        queue.pop_front();
      }
      join(again, now_s);
    }
  }

  Settings settings_;
  std::optional<Count> stock_;
  std::mt19937 random_{7};
  Draw draw_ = seeded_draw(8);
};

}  // namespace lastcup
