// What a ledger shows of the players.
#pragma once

#include <map>

#include "ledger/reader.hpp"

namespace lastcup {

/// A choice that tells a thinker from a guesser: some options won, and some did not.
struct Decision {
  int longest_remainder = 0;
  double losing_share = 0;  // of the options
  bool right = false;

  auto operator<=>(const Decision&) const = default;
};

/// The ratio of two sums over independent games, such as seconds to moves.
class Ratio {
 public:
  void add(double top, double bottom);

  Count games() const { return games_; }
  double bottom() const { return bottom_; }
  double value() const { return top_ / bottom_; }
  /// 95%, by Student's distribution for the ratio's logarithm, since times are skewed.
  Interval interval() const;

 private:
  Count games_ = 0;
  double top_ = 0;
  double bottom_ = 0;
  double top_squared_ = 0;
  double bottom_squared_ = 0;
  double product_ = 0;
};

/// Of a whole climb, since one player played all of its rungs.
struct GameEvidence {
  std::vector<std::size_t> decisions;  // in Evidence::decisions
  int moves = 0;
  double seconds = 0;
};

/// A stretch of one shift at one price, less any time for which the booth was shut or sold out.
struct Trading {
  Count shift = 0;  // counted from the first that was read
  Money price;
  Count games = 0;
  double hours = 0;
  /// Of all who came by, if somebody counted them.
  std::optional<double> heads_an_hour;
};

struct Evidence {
  /// Enough to pin a crowd down, and recent enough to be today's.
  static constexpr Count kMostGames = 10'000;

  std::vector<Decision> decisions;  // each different one once, in the order first met
  std::vector<GameEvidence> games;
  /// By the price of one game, from the gaps between one deal and the next.
  std::map<Money, Ratio> games_an_hour;

  std::vector<Trading> trading;  // of paid games, oldest first
  Count sales = 0;               // by an attendant, for money
  Count sales_of_several = 0;

  Count telling_games() const;
  /// Of any decision. The evidence cannot tell longer sights apart.
  int longest_remainder() const;
  Ratio seconds_a_move() const;
};

/// From the latest climbs whose first rung is of one kind.
Evidence gather_evidence(const LedgerReader& ledger, GameKind kind);

}  // namespace lastcup
