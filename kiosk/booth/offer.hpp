// What a booth is offering right now, as plain questions about its books and settings.
#pragma once

#include "books/books.hpp"
#include "settings/safety.hpp"

namespace lastcup {

/// What the next ticket buys. It is what the screens show, and what the deal then fixes.
struct Offer {
  /// Empty when no prize is left. On free play it has every rung and no prize.
  Ladder ladder;
  std::vector<Shelf> shelves;  // by rung
  std::optional<Item> consolation;
};

Offer offer_of(const Books& books, const Settings& settings);

/// A prize of the settings, or their consolation, and how it stands.
struct StockLine {
  Item item;
  Shelf shelf = 0;
  Stock stock;
  bool is_low = false;
};

/// The prizes, lowest first, and then any consolation.
std::vector<StockLine> stock_lines(const Books& books, const Settings& settings);

/// No game is sold whose prize could not be paid.
bool sold_out(const Books& books, const Settings& settings);

/// The games that the tickets and the coins in hand are good for, bonus games included.
Count games_paid_for(const Books& books, const Settings& settings);

/// How many more games could all be paid out, if they and those already paid for were all won.
Count games_for_sale(const Books& books, const Settings& settings);

/// How the next game would be paid for, or nothing if the credit is short.
std::optional<Admission> next_admission(const Books& books, const Settings& settings);

/// Whether PLAY would start a game, once any that is in play is over.
bool may_play(const Books& books, const Settings& settings);

/// While a streak of wins is still going on, and somebody is there to be called.
bool attendant_wanted(const Books& books, const Settings& settings);
bool has_unseen_streak(const Books& books, const Settings& settings);

/// The relay that drops a prize, or 0.
int relay_for(const Item& prize, const Settings& settings);

/// Why these settings must not take money on these books, if there is a reason.
std::optional<Objection> objection_to(const Settings& settings, const Books& books);

}  // namespace lastcup
