#include "books/stock.hpp"

#include <algorithm>

namespace lastcup {

std::vector<Shelf> shelves_for(const Ladder& ladder, const Stockroom& stock) {
  const std::vector<Item> prizes = prizes_of(ladder);
  const auto prize_shelves_end = stock.begin() + kConsolationShelf;
  std::vector<Shelf> shelves;
  for (const Item& prize : prizes)
    shelves.push_back(static_cast<Shelf>(
        std::ranges::find(stock.begin(), prize_shelves_end, prize.name, &Stock::name) -
        stock.begin()));
  Shelf spare = 0;
  for (Shelf& shelf : shelves) {
    if (shelf != kConsolationShelf) continue;
    while (std::ranges::count(shelves, spare) > 0) ++spare;
    shelf = spare;
  }
  return shelves;
}

}  // namespace lastcup
