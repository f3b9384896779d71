#pragma once

#include "pricing/advice.hpp"
#include "report/document.hpp"

namespace lastcup {

/// The answer in words that a parent knows: the price, what it should make, and what that rests on.
std::vector<Paragraph> verdict_on(const PriceAdvice& advice, const Comparisons& comparisons,
                                  const PriceWishes& wishes);

}  // namespace lastcup
