// A fair day at one screen. Visitors arrive at random, pay if the price suits them, queue, give
// up, play against the house, and come back for more. docs/pricing.md has the model.
#pragma once

#include "books/books.hpp"
#include "day/days.hpp"
#include "day/demand.hpp"
#include "day/playbook.hpp"
#include "settings/safety.hpp"

namespace lastcup {

struct Scenario {
  Settings settings;
  PrizeCounts stock;
  /// Whether every game is sold singly, at the cheapest rate of any bundle.
  bool at_cheapest_rate = false;

  /// Of one prize, counted from the lowest. Nothing if it has no limit.
  std::optional<Count> stock_at(std::size_t prize) const {
    return prize < stock.size() ? stock[prize] : std::nullopt;
  }
  /// Nothing if any prize has no limit.
  std::optional<Count> whole_stock() const;
  bool has_a_limit() const;
  /// What the first ticket of the day buys.
  Ladder opening_ladder() const;

  Money price() const { return settings.money.ticket_price; }
  Scenario at_price(Money price) const;
  /// The worst case: only the visitors who pay, if all knew the trick and paid the cheapest rate.
  Scenario all_experts() const;
  /// As many days as hold very roughly this many games.
  Count days_for(Count games) const;

  bool operator==(const Scenario&) const = default;
};

/// The box that a booth is trading with. What is left when a shift has closed says nothing about
/// the next day's.
PrizeCounts stock_of(const Books& books, const Settings& settings);

/// A job that is stopped leaves fewer days than were asked for.
Days simulate_days(const Scenario& scenario, const Playbook& playbook, Count days, const Run& run);

}  // namespace lastcup
