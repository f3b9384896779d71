#include "office/audit.hpp"

#include "office/deal_census.hpp"
#include "support/till.hpp"
#include "support/vandal.hpp"

namespace lastcup {
namespace {

std::string audit_of(const BoothFolder& folder) {
  std::string faults;
  const std::string refusal = failure_of(
      [&] { faults = audit_command(LedgerReader(folder.ledger())).figures["faults"].dump(); });
  return faults + refusal;
}

TEST(Audit, NoticesEveryKindOfMeddling) {
  const std::vector<std::pair<std::string, std::string>> meddlings{
      {"SELECT 1", "[]"},
      {"UPDATE entries SET data = replace(data, '1000000', '2000000') WHERE sequence = 3",
       "Entry 3 has been altered"},
      {"UPDATE entries SET utc = utc + 1 WHERE sequence = 5", "Entry 5 has been altered"},
      {"DELETE FROM entries WHERE sequence = 6", "Entry 6 has been deleted"},
      {"DELETE FROM entries WHERE sequence = (SELECT max(sequence) FROM entries)",
       "altered or deleted"},
      {"UPDATE entries SET game = NULL WHERE game = 1", "wrong game"},
      {"UPDATE totals SET wins = wins + 1", "stored totals differ"},
      {"UPDATE totals SET hour = hour + 1", "stored totals differ"},
      {"UPDATE shifts SET data = replace(data, '2000000', '1000000')", "stored shifts differ"},
      {"UPDATE owed SET claim_code = '000000'", "prizes owed differs"},
      {"INSERT INTO owed VALUES(2, '000000')", "prizes owed differs"}};
  for (const auto& [sql, finding] : meddlings) {
    Till till;
    till.sell_and_play(kWinnable);
    till.sell_and_play(kHopeless);
    till.shut();
    meddle(till.folder().ledger(), sql);
    EXPECT_THAT(audit_of(till.folder()), testing::HasSubstr(finding)) << sql;
  }
}

TEST(Audit, NoticesFoulPlayThatIsProperlySealed) {
  const Dealt deal{.game = 1, .position = kHopeless, .starter = Side::Player};
  const std::vector<std::pair<std::vector<Entry>, std::string>> fouls{
      {{deal, Moved{Side::Player, {0, 1}}, Moved{Side::House, {0, 1}}}, "house gave up a win"},
      {{deal, Moved{Side::Player, {0, 3}}}, "illegal"},
      {{deal, Finished{Outcome::Won}}, "not the one that was played"},
      {{Refunded{cents(25), "none to refund"}}, "More credit left"},
      {{Dealt{.game = 1, .price = cents(100), .position = kHopeless}}, "without its price"}};
  for (const auto& [entries, finding] : fouls) {
    const ScratchBooth booth;
    LedgerWriter(booth.folder.ledger()).append(entries, {});
    EXPECT_THAT(audit_of(booth.folder), testing::HasSubstr(finding));
  }
}

TEST(Audit, HoldsAVoidToWhatItsGameWasSoldForAndWon) {
  const std::vector<std::pair<Voided, std::string>> voids{
      {{1, "", Admission::Paid, cents(100), cents(100)}, "[]"},
      {{2, "", Admission::Paid, cents(100)}, "[]"},
      {{1, "", Admission::Paid, cents(5000), cents(100)}, "other than what was paid"},
      {{2, "", Admission::Complimentary, cents(100)}, "other than what was paid"},
      {{1, "", Admission::Paid, cents(100)}, "other than what was won"},
      {{1, "", Admission::Paid, cents(100), cents(900)}, "other than what was won"},
      {{2, "", Admission::Paid, cents(100), cents(100)}, "other than what was won"},
      {{1, "", Admission::Paid, cents(100), cents(100), true}, "misstates its vend"},
      {{3, "", Admission::Paid, cents(100)}, "never dealt"}};
  for (auto [voided, finding] : voids) {
    voided.ticket = Tender::Cash;
    Till till;
    till.sell_and_play(kWinnable);
    till.sell_and_play(kHopeless);
    till.shut();
    LedgerWriter(till.folder().ledger()).append(std::vector<Entry>{voided}, till.clock);
    EXPECT_THAT(audit_of(till.folder()), testing::HasSubstr(finding));
  }
}

TEST(Audit, NoticesDealsThatAreQuietlyRedrawnAgainstThePlayer) {
  const Game& game = game_of(GameKind::Cups);
  const Draw draw = seeded_draw(5);
  DealCensus honest;
  DealCensus crooked;
  EXPECT_FALSE(honest.fairness());
  for (int i = 0; i < 2000; ++i) {
    Position deal = game.deal({}, draw);
    honest.add({}, deal, {});
    if (game.mover_wins(deal) && i % 2 == 0) deal = game.deal({}, draw);
    crooked.add({}, deal, {});
  }
  EXPECT_GT(honest.fairness(), 0.01);
  EXPECT_LT(crooked.fairness().value(), DealCensus::kAlarmLevel);
}

}  // namespace
}  // namespace lastcup
