#pragma once

#include <array>

#include "base/time.hpp"
#include "money/money.hpp"
#include "odds/statistics.hpp"

namespace lastcup {

/// What some run of entries adds up to. Whole numbers only, so that an audit can match them.
struct Totals {
  static constexpr double kBillion = 1e9;

  Money cash_in;  // in any tender
  Money card_in;  // part of that
  Money sales;    // credit spent on games
  Money refunds;
  Money card_refunds;  // part of those
  Money expired;
  Money prize_cost;  // consolations included
  Count games = 0;   // finished
  Count paid_games = 0;
  Count complimentary_games = 0;
  Count wristband_games = 0;  // among the paid ones
  Count rungs_played = 0;
  Count wins = 0;
  Count walk_aways = 0;
  Count unfinished = 0;
  Count voided = 0;
  Count prizes = 0;
  // The same prizes, by their shelf.
  Count prizes_1 = 0;
  Count prizes_2 = 0;
  Count prizes_3 = 0;
  Count prizes_4 = 0;
  Count prizes_5 = 0;
  Count consolations = 0;
  Count lost_coin_events = 0;
  // The wins that a perfect player would expect in the finished games, in billionths.
  Count perfect_wins = 0;
  Count perfect_wins_with_these_piles = 0;

  static constexpr std::array kByShelf{&Totals::prizes_1, &Totals::prizes_2, &Totals::prizes_3,
                                       &Totals::prizes_4, &Totals::prizes_5};

  /// What should have gone into the till.
  Money into_the_till() const { return cash_in - card_in - (refunds - card_refunds); }
  Money credit() const { return cash_in - sales - refunds - expired; }
  Money takings() const { return sales + expired; }
  Money profit() const { return takings() - prize_cost; }
  Count free_games() const { return games - paid_games - complimentary_games; }
  double win_rate() const { return share_of(wins, games); }
  double perfect_rate() const { return share_of(perfect_wins, games) / kBillion; }
  /// Prize cost as a share of takings.
  double payout() const { return share_of(prize_cost.in_micros(), takings().in_micros()); }

  /// Calls `each(name, pointer to member)`.
  template <class Each>
  static void for_each_field(Each each) {
    each("cash_in", &Totals::cash_in);
    each("sales", &Totals::sales);
    each("refunds", &Totals::refunds);
    each("expired", &Totals::expired);
    each("prize_cost", &Totals::prize_cost);
    each("games", &Totals::games);
    each("paid_games", &Totals::paid_games);
    each("complimentary_games", &Totals::complimentary_games);
    each("wins", &Totals::wins);
    each("walk_aways", &Totals::walk_aways);
    each("unfinished", &Totals::unfinished);
    each("voided", &Totals::voided);
    each("prizes", &Totals::prizes);
    each("consolations", &Totals::consolations);
    each("lost_coin_events", &Totals::lost_coin_events);
    each("perfect_wins", &Totals::perfect_wins);
    each("perfect_wins_with_these_piles", &Totals::perfect_wins_with_these_piles);
    each("card_in", &Totals::card_in);
    each("card_refunds", &Totals::card_refunds);
    each("wristband_games", &Totals::wristband_games);
    each("rungs_played", &Totals::rungs_played);
    each("prizes_1", &Totals::prizes_1);
    each("prizes_2", &Totals::prizes_2);
    each("prizes_3", &Totals::prizes_3);
    each("prizes_4", &Totals::prizes_4);
    each("prizes_5", &Totals::prizes_5);
  }

  Totals& operator+=(const Totals& more) {
    for_each_field([&](const char*, auto field) { this->*field += more.*field; });
    return *this;
  }
  bool operator==(const Totals&) const = default;
};

/// A field of the totals as a whole number.
inline std::int64_t stored(Count count) { return count; }
inline std::int64_t stored(Money amount) { return amount.in_micros(); }

/// The finest slice for which totals are kept.
struct Bucket {
  Count shift = 0;
  LocalHour hour{};
  int piles = 0;  // in the deal; 0 for money that belongs to no game

  auto operator<=>(const Bucket&) const = default;
};

struct Posting {
  Bucket bucket;
  Totals totals;

  bool operator==(const Posting&) const = default;
};

}  // namespace lastcup
