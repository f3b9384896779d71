#include "games/pebbles.hpp"

#include <set>

#include "commands/commands.hpp"
#include "pebbles/closed_sets.hpp"
#include "pebbles/constructions.hpp"
#include "support/booths.hpp"

namespace lastcup {
namespace {

using testing::Contains;
using testing::ElementsAre;

/// Straight from the rules, on plain sets.
bool plain_search_wins(const std::set<int>& piles, std::map<std::set<int>, bool>& known) {
  if (known.contains(piles)) return known[piles];
  for (const int pile : piles)
    for (int part = 1; 2 * part < pile; ++part) {
      if (piles.contains(part) || piles.contains(pile - part)) continue;
      std::set<int> next = piles;
      next.erase(pile);
      next.insert({part, pile - part});
      if (!plain_search_wins(next, known)) return known[piles] = true;
    }
  return known[piles] = false;
}

std::vector<int> sizes_where(const Json& rows, const char* key, const char* value) {
  std::vector<int> sizes;
  for (const Json& row : rows)
    if (row[key] == value) sizes.push_back(row["n"]);
  return sizes;
}

TEST(PebbleSolver, EqualsPlainSearchAndTheBoothsRules) {
  for (const Json rows = pebbles_command({.pebbles = {1, 70}}, {.threads = 2}).figures["rows"];
       const Json& row : rows) {
    const int n = row["n"];
    std::map<std::set<int>, bool> known;
    ASSERT_EQ(row["winner"] == "first", plain_search_wins({n}, known)) << n;
    if (n > 45) continue;
    ASSERT_EQ(row["winner"] == "first", Pebbles().mover_wins({n})) << n;
    ASSERT_EQ(row["kind"] == "fixed", playable_sizes({n, n}).empty()) << n;
  }
}

TEST(PebbleSolver, FindsTheKnownKindsAndWinners) {
  const Json rows = pebbles_command({.pebbles = {21, 80}}, {.threads = 2}).figures["rows"];
  EXPECT_THAT(sizes_where(rows, "kind", "fixed"), ElementsAre(26, 27, 34, 35, 44, 54, 65));
  EXPECT_THAT(sizes_where(rows, "kind", "quasi-fair"), ElementsAre(23, 25, 43));
  EXPECT_THAT(sizes_where(rows, "winner", "second"),
              ElementsAre(28, 29, 30, 31, 32, 33, 34, 35, 45, 47, 48, 49, 50, 51, 52, 53, 54, 56,
                          66, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 79, 80));
}

TEST(PebbleSolver, SolvesTheOriginalPuzzle) {
  const Json row =
      pebbles_command({.pebbles = {11, 11}, .moves = true, .list = true}, {.threads = 1})
          .figures["rows"][0];
  EXPECT_EQ(row["closed_sets"], Json::parse("[[1,2,3,5],[1,4,6]]"));
  EXPECT_EQ(row["winning_moves"],
            Json::parse(R"([{"split":[2,9],"automatic":true},{"split":[3,8],"automatic":true}])"));
}

TEST(ClosedSets, AreCountedAsInA179009) {
  // n, the count, the largest pile, and how many sets reach it, as Massimo Lauria computed them.
  const std::vector<ClosedSetCounts> counts = count_closed_sets(400, {.threads = 2});
  for (const auto& [n, count, largest, reaching] :
       std::vector<std::array<int, 4>>{{14, 5, 8, 1},
                                       {27, 11, 12, 1},
                                       {100, 104, 24, 3},
                                       {200, 1616, 35, 3},
                                       {300, 11801, 44, 1},
                                       {400, 57725, 51, 11}}) {
    EXPECT_EQ(counts[n].even() + counts[n].odd(), count) << n;
    EXPECT_EQ(counts[n].largest_pile(), largest) << n;
    EXPECT_EQ(counts[n].by_largest_pile[largest], reaching) << n;
  }
  for (int n = 66; n < 400; ++n) EXPECT_TRUE(counts[n].even() > 0 && counts[n].odd() > 0) << n;
}

TEST(ClosedSets, AreListedWithThoseThatThePaperOmits) {
  const auto lists = list_closed_sets({1, 60});
  EXPECT_THAT(lists[21], Contains(Position{1, 2, 3, 7, 8}));
  EXPECT_THAT(lists[23], Contains(Position{1, 2, 5, 6, 9}));
  for (const std::vector<Position>& of_n : lists)
    for (const Position& set : of_n) ASSERT_TRUE(is_closed_set(set) && Pebbles().is_over(set));
  EXPECT_FALSE(is_closed_set({1, 2, 7}));
}

TEST(Constructions, HoldWhereverThePaperClaimsThem) {
  for (int n = 1; n <= 3000; ++n) {
    const std::vector<Construction> all = constructions_for(n);
    ASSERT_TRUE(n < 105 || !all.empty()) << n;
    for (const Construction& construction : all) ASSERT_TRUE(construction.holds_for(n)) << n;
  }
  EXPECT_FALSE(constructions_for(106)[0].holds_for(107));
}

TEST(PebbleLimits, AreRefusedAtOnce) {
  EXPECT_THROW(pebbles_command({.pebbles = {3, 256}}, {.threads = 1}), BadInput);
  EXPECT_THROW(pebbles_command({.pebbles = {255, 255}, .memory_gb = 1}, {.threads = 1}), BadInput);
  EXPECT_THROW(pebbles_command({.pebbles = {3, 1501}, .solve = false}, {.threads = 1}), BadInput);
  EXPECT_THAT(failure_of([] {
                parse_settings("[game]\nkind = 'pebbles'\npebbles = [12, 15]", "booth.toml");
              }),
              testing::HasSubstr("booth.toml:3: pebbles: Every game in that range is fixed"));
}

}  // namespace
}  // namespace lastcup
