#include "books/stock.hpp"

#include <algorithm>
#include <span>

namespace lastcup {

std::vector<Shelf> shelves_for(const Ladder& ladder, const Stockroom& stock) {
  const std::vector<Item> prizes = prizes_of(ladder);
  const auto prize_shelves = std::span(stock).first(kConsolationShelf);
  std::vector<Shelf> shelves;
  shelves.reserve(prizes.size());
  for (const Item& prize : prizes)
    shelves.push_back(static_cast<Shelf>(
        std::ranges::find(prize_shelves, prize.name, &Stock::name) - prize_shelves.begin()));
  Shelf spare = 0;
  for (Shelf& shelf : shelves) {
    if (shelf != kConsolationShelf) continue;
    while (std::ranges::count(shelves, spare) > 0) ++spare;
    shelf = spare;
  }
  return shelves;
}

}  // namespace lastcup
