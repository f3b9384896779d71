// The model of a day as docs/pricing.md words it, written as plainly as possible and sharing no
// code with the simulator: an event at a time, with every game dealt and played move by move.
#pragma once

#include <deque>
#include <random>

#include "settings/safety.hpp"

namespace lastcup {

struct PlainDay {
  int games = 0;
  int wins = 0;
  std::array<int, kMostRungs> given{};  // of each prize
  Money takings;
  Money before_fixed_cost;
};

enum class PlainCrowd { Expected, WorstCase };

class PlainFair {
 public:
  /// Visitors who name no `pays` take the fair's, which must be set.
  PlainFair(Settings settings, PrizeCounts stock, PlainCrowd crowd)
      : settings_(std::move(settings)),
        stock_(std::move(stock)),
        is_worst_case_(crowd == PlainCrowd::WorstCase) {
    for (std::size_t rung = 0; rung < settings_.ladder.size(); ++rung)
      if (settings_.ladder[rung].prize) prize_rungs_.push_back(rung);
    stock_.resize(prize_rungs_.size());
  }

  std::vector<PlainDay> days(int count) {
    std::vector<PlainDay> all(count);
    for (PlainDay& day : all) play_day(day);
    return all;
  }

 private:
  struct Visitor {
    const VisitorKind* kind = nullptr;  // none for one who walks past
    bool has_wristband = false;
  };
  struct Waiting {
    Visitor visitor;
    double gives_up_s;
  };

  bool chance(double of) { return std::bernoulli_distribution(of)(random_); }
  double wait(double mean_s) { return mean_s * std::exponential_distribution<>()(random_); }

  Visitor next_visitor() {
    double pick = std::uniform_real_distribution<>()(random_);
    const VisitorKind* kind = settings_.crowd.data();
    while (kind != &settings_.crowd.back() && (pick -= kind->share) > 0) ++kind;
    if (chance(settings_.fair.wristband_share)) return {is_worst_case_ ? nullptr : kind, true};
    const Money pays = kind->pays > Money() ? kind->pays : settings_.fair.pays;
    const double dearness = settings_.money.ticket_price.in_units() / pays.in_units();
    return {chance(1 / (1 + std::pow(dearness, settings_.fair.price_sensitivity))) ? kind
                                                                                   : nullptr};
  }

  /// Whether the player won, and in how many moves.
  std::pair<bool, int> play_rung(const Rules& rules, const Player& player) {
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

  Count left_of(std::size_t prize, const PlainDay& day) const {
    return stock_[prize].value_or(1'000'000) - day.given.at(prize);
  }
  Count prizes_left(const PlainDay& day) const {
    Count left = 0;
    for (std::size_t prize = 0; prize < stock_.size(); ++prize) left += left_of(prize, day);
    return left;
  }

  /// Whether it won a prize, and in how many moves, with one for each going on.
  std::pair<bool, int> climb(const Player& player, PlainDay& day) {
    std::optional<std::size_t> best;
    int moves = -1;
    std::size_t rung = 0;
    bool is_climbing = true;
    for (std::size_t prize = 0; prize < stock_.size(); ++prize) {
      if (left_of(prize, day) == 0) continue;
      for (; is_climbing && rung <= prize_rungs_[prize]; ++rung) {
        const auto [won, taken] = play_rung(settings_.ladder[rung].rules, player);
        is_climbing = won;
        moves += taken + 1;
      }
      if (is_climbing) best = prize;
    }
    ++day.games;
    day.wins += best.has_value();
    if (best) ++day.given.at(*best);
    day.before_fixed_cost -=
        (best ? *settings_.ladder[prize_rungs_[*best]].prize : settings_.consolation).cost;
    return {best.has_value(), moves};
  }

  /// There must be at most one bundle.
  Bundle purchase_of(Visitor visitor, const PlainDay& day) {
    const Money single = settings_.money.ticket_price;
    if (visitor.has_wristband) return {1, {}};
    if (settings_.money.bundles.empty()) return {1, single};
    Bundle bundle = settings_.money.bundles.front();
    bundle.price = std::min(bundle.price, single * bundle.games);
    if (is_worst_case_) return {1, Money::micros(bundle.price.in_micros() / bundle.games)};
    return chance(settings_.fair.bundle_share) && bundle.games <= prizes_left(day)
               ? bundle
               : Bundle{1, single};
  }

  void play_day(PlainDay& day) {
    const FairSettings& fair = settings_.fair;
    std::deque<Waiting> queue;
    Visitor coming_back;
    double ends_s = HUGE_VAL;
    const auto start = [&](Visitor visitor, double now_s) {
      const VisitorKind& kind = *visitor.kind;
      const Bundle bought = purchase_of(visitor, day);
      day.takings += bought.price;
      day.before_fixed_cost += bought.price;
      ends_s = now_s;
      for (int game = 0; game < bought.games; ++game) {
        const auto [won, moves] = climb(is_worst_case_ ? Player() : kind.player, day);
        ends_s += fair.changeover_s + moves * kind.move_s;
        coming_back =
            chance(won ? kind.again_after_win : kind.again_after_loss) ? visitor : Visitor();
      }
    };
    const auto join = [&](Visitor visitor, double now_s) {
      if (!visitor.kind || prizes_left(day) == 0) return;
      if (ends_s == HUGE_VAL) return start(visitor, now_s);
      if (std::ssize(queue) < fair.queue) queue.push_back({visitor, now_s + wait(fair.patience_s)});
    };

    for (double arrives_s = wait(3600 / fair.visitors_per_hour); prizes_left(day) > 0;) {
      const double now_s = std::min(arrives_s, ends_s);
      if (now_s >= fair.hours * 3600) break;
      std::erase_if(queue, [&](const Waiting& each) { return each.gives_up_s < now_s; });
      if (arrives_s < ends_s) {
        join(next_visitor(), now_s);
        arrives_s += wait(3600 / fair.visitors_per_hour);
        continue;
      }
      const Visitor again = coming_back;
      ends_s = HUGE_VAL;
      if (!queue.empty()) {
        start(queue.front().visitor, now_s);
        queue.pop_front();
      }
      join(again, now_s);
    }
  }

  Settings settings_;
  PrizeCounts stock_;
  bool is_worst_case_;
  std::vector<std::size_t> prize_rungs_;
  std::mt19937 random_{7};
  Draw draw_ = seeded_draw(8);
};

}  // namespace lastcup
