// The books of one or more booths over a period, added up from the stored totals.
#pragma once

#include <map>

#include "ledger/reader.hpp"
#include "money/currency.hpp"

namespace lastcup {

/// Everything, unless narrowed. The small hours count to the day before for a shift that was
/// already open at midnight.
struct Period {
  std::optional<Count> shift;
  std::optional<LocalDay> from;
  std::optional<LocalDay> to;
};

struct ShiftLine {
  std::string booth;
  Shift shift;
  Totals totals;
};

struct Statement {
  std::optional<Currency> currency;  // nothing while no money has been handled
  Totals totals;
  std::vector<ShiftLine> shifts;
  std::map<LocalHour, Totals> hours;
  std::map<int, Totals> by_piles;
  /// Left out of a date range because the clock was never set during their shift.
  Totals undated;
  /// The shifts whose dates lie outside the range.
  std::vector<ShiftLine> left_out;
  Count owed = 0;

  /// Over the clock hours in which a game was dealt.
  double games_an_hour() const;

  /// Returns what it added. Throws if the ledger keeps another currency than those added before.
  Totals add(const LedgerReader& ledger, const Period& period, const std::string& booth = "");
};

/// Drops each ledger that is a copy, older or not, of another. Throws on two that began as one
/// and then went their own ways, since their totals overlap.
std::vector<const LedgerReader*> without_copies(const std::vector<LedgerReader>& ledgers);

}  // namespace lastcup
