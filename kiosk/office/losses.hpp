#pragma once

#include "ledger/reader.hpp"
#include "ledger/salvage.hpp"

namespace lastcup {

/// What a mended ledger lacks of the one that it replaces.
class Losses {
 public:
  Losses() = default;
  /// The two have their first `shared` entries in common.
  Losses(const LedgerReader& mended, Count shared, Remains remains);

  bool any() const { return remains_.end > shared_; }
  bool surely_none() const { return !any() && remains_.end_is_known; }

  /// Works out the entries that keep the losses from costing anybody twice: no code that has paid
  /// pays again, and with `keeps_credit` the player at the booth has what they had.
  void make_amends(const LedgerReader& mended, const LedgerReader* old, bool keeps_credit);
  const std::vector<Entry>& amends() const { return amends_; }

  /// A sentence to a line, for the operator. It gives away no claim code.
  std::string told() const;

 private:
  void restore_credit(const Books& held, const Books& due);
  std::string what_is_dropped() const;

  Books kept_;
  Count shared_ = 0;
  Remains remains_;
  std::vector<Entry> amends_;
};

}  // namespace lastcup
