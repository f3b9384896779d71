#pragma once

#include "books/books.hpp"
#include "report/answer.hpp"
#include "settings/settings.hpp"

namespace lastcup {

/// "Trinket / Plush toy / Bear".
std::string prize_names(const Ladder& ladder);

/// Each prize of one or more booths: its wins over a period, and its stock now. Prizes of one name
/// are added together.
class PrizeList {
 public:
  struct Line {
    std::string name;
    Count won = 0;
    Count owed = 0;
    std::optional<Count> left;  // nothing unless it is counted
    Money worth;                // of those left

    Line& operator+=(const Line& more);
  };

  /// `period` is what the books add up to over the report's period.
  void add(const Books& books, const Settings& settings, const Totals& period);

  Line all_prizes() const;
  const Line& consolation() const { return consolation_; }
  Money unused_stock() const { return all_prizes().worth + consolation_.worth; }

  /// Whether the table says more than the totals do.
  bool is_worth_a_table() const { return prizes_.size() > 1 || consolation_.left; }
  Table table(const Currency& currency) const;
  Json figures() const;

 private:
  std::vector<Line> prizes_;
  Line consolation_{"Consolation"};
};

}  // namespace lastcup
