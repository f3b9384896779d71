// A fair day at one screen. Visitors arrive at random, pay if the price suits them, queue, give
// up, play against the house, and come back for more. docs/pricing.md has the model.
#pragma once

#include "books/books.hpp"
#include "day/days.hpp"
#include "day/demand.hpp"
#include "day/playbook.hpp"
#include "settings/settings.hpp"

namespace lastcup {

struct Scenario {
  Settings settings;
  std::optional<Count> stock;

  Money price() const { return settings.money.ticket_price; }
  Scenario at_price(Money price) const;
  /// The same visitors, if all of them knew the trick.
  Scenario all_experts() const;
  /// As many days as hold very roughly this many games.
  Count days_for(Count games) const;

  bool operator==(const Scenario&) const = default;
};

/// The box that a booth is trading with. What is left when a shift has closed says nothing about
/// the next day's.
std::optional<Count> stock_of(const Books& books);

/// A job that is stopped leaves fewer days than were asked for.
Days simulate_days(const Scenario& scenario, const Playbook& playbook, Count days, const Run& run);

}  // namespace lastcup
