#pragma once

#include <optional>

#include "money/money.hpp"

namespace lastcup {

struct Currency {
  std::string code = "USD";

  /// Nothing unless `code` is an ISO 4217 code in capitals.
  static std::optional<Currency> from_code(std::string_view code);

  int decimals() const;
  /// The smallest amount that a price can step by.
  Money minor_unit() const;
  /// "$", or the code and a space.
  std::string symbol() const;

  /// Reads an amount as a person typed it, with or without the code or symbol. Throws BadInput,
  /// also where this currency's users could mean a point as a thousands mark.
  Money parse(std::string text) const;

  /// "$1.50", "-$0.024", "CHF 1,200.00".
  std::string format(Money amount) const;
  /// An estimate such as a mean, rounded to the minor unit and `extra_decimals` more.
  std::string format_estimate(double units, int extra_decimals = 0) const;

  /// An estimate that is too rough for its cents to mean anything.
  std::string format_roughly(double units) const;

  bool operator==(const Currency&) const = default;
};

}  // namespace lastcup
