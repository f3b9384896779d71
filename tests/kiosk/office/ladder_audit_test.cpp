#include "ladder_till.hpp"

namespace lastcup {
namespace {

using Forgery = std::pair<std::vector<Entry>, std::string>;

/// Seals each forgery onto what `prepare` leaves, and expects the audit to name it.
void expect_findings(const std::function<void(LadderTill&)>& prepare,
                     const std::vector<Forgery>& forgeries) {
  for (const auto& [entries, finding] : forgeries) {
    LadderTill till;
    prepare(till);
    till.shut();
    LedgerWriter(till.folder().ledger()).append(entries, till.clock);
    EXPECT_THAT(till.faults(), testing::HasSubstr(finding));
  }
}

TEST(LadderAudit, HoldsAClimbToItsRungs) {
  const RungDealt next{kWinnable, Side::Player};
  expect_findings(
      [](LadderTill& till) {
        till.send(Sell{});
        till.win_rungs(1);
      },
      {{{next, Finished{Outcome::Won}, Claimed{1}}, "[]"},
       {{next, next}, "before the one below it was won"},
       {{RungDealt{{3, 3, 9}, Side::Player}}, "outside its rules"},
       {{RungDealt{kWinnable, Side::House}, Moved{Side::House, {0, 1}}}, "gave up a win"},
       {{next, Finished{Outcome::Lost}}, "not the one that was played"},
       {{Finished{Outcome::WalkedAway}}, "not the one that was played"},
       {{LifelineSpent{}}, "was not there"},
       {{Finished{Outcome::Won}, Claimed{1, false, 2}}, "wrong shelf"}});
}

TEST(LadderAudit, HoldsAVoidToItsTicketAndShelf) {
  const auto voided = [](Tender tender, Shelf shelf) {
    return Voided{1, "", Admission::Paid, cents(300), cents(250), false, tender, shelf};
  };
  expect_findings(
      [](LadderTill& till) {
        till.send(Sell{1, Tender::Card});
        till.win_rungs(2);
        till.send(StopClimbing{});
      },
      {{{voided(Tender::Card, 1)}, "[]"},
       {{voided(Tender::Cash, 1)}, "other than what was paid"},
       {{voided(Tender::Card, 0)}, "other than what was won"}});
}

TEST(LadderAudit, HoldsADealToItsTicketAndItsShelves) {
  const Dealt honest{.game = 1,
                     .ladder = {{.prize = Item{"Trinket"}}, {.prize = Item{"Bear"}}},
                     .shelves = {0, 1},
                     .admission = Admission::Paid,
                     .price = cents(300),
                     .ticket = Tender::Card,
                     .consolation = Item{"Sticker"},
                     .position = kWinnable};
  const auto with = [&]<class Value>(Value Dealt::*field, std::type_identity_t<Value> value) {
    Dealt dealt = honest;
    dealt.*field = std::move(value);
    return dealt;
  };
  expect_findings(
      [](LadderTill& till) {
        till.send(Sell{3, Tender::Card});
      },
      {{{honest}, "[]"},
       {{with(&Dealt::price, cents(200))}, "oldest ticket"},
       {{with(&Dealt::ticket, Tender::Cash)}, "oldest ticket"},
       {{with(&Dealt::ticket, std::nullopt)}, "oldest ticket"},
       {{CreditExpired{cents(800)}, honest}, "nobody held"},
       {{PauseSet{true}, honest}, "paused"},
       {{with(&Dealt::ladder, Ladder(6))}, "too many"},
       {{with(&Dealt::shelves, {0, kConsolationShelf})}, "no shelf"},
       {{with(&Dealt::shelves, {0, 0})}, "another's shelf"},
       {{StockCounted{3, 2, "Bear"}, honest}, "another's shelf"},
       {{StockCounted{0, 1, "Bear"}, honest}, "sold out"},
       {{StockCounted{0, kConsolationShelf}, honest}, "was gone"}});
}

TEST(LadderAudit, HoldsSalesAndRefundsToWhatWasPaid) {
  const Sold sale{{cents(300)}, Tender::Card};
  expect_findings(
      [](LadderTill& till) {
        till.send(Sell{1, Tender::Card});
      },
      {{{SaleUndone{sale}, Sold{{Money()}, Tender::Wristband}, Refunded{}}, "[]"},
       {{Refunded{cents(300), "", cents(300)}}, "[]"},
       {{Refunded{cents(300)}}, "back to a card"},
       {{SaleUndone{sale}, SaleUndone{sale}}, "played or never made"},
       {{SaleUndone{{sale.prices, Tender::Cash}}}, "other than what was paid"},
       {{SaleUndone{{{cents(900)}, Tender::Card}}}, "other than what was paid"},
       {{Sold{sale.prices, Tender::Wristband}}, "for a wristband"},
       {{Sold{{cents(-100)}}}, "below nothing"},
       {{TicketsBought{sale.prices}}, "coins that were not there"},
       {{ShiftClosed{}, sale}, "sale was made outside a shift"},
       {{ShiftClosed{}, TillCounted{}}, "counted outside a shift"}});
}

TEST(LadderAudit, NoticesAHigherRungThatIsAlwaysDealtTheSame) {
  const ScratchBooth booth;
  const Rules rules;
  const Game& game = game_of(rules.kind);
  Booth honest({}, parse_settings("[[rung]]\nstacks = 3\ncups = [3, 4]", ""));
  const Draw draw = seeded_draw(3);
  std::vector<Entry> entries;
  const auto send = [&](const Event& event) {
    std::ranges::move(honest.handle(event, at("2027-06-19")).entries, std::back_inserter(entries));
  };
  for (int climb = 0; climb < 120; ++climb) {
    send(Start::drawn(rules, draw));
    while (honest.books().in_play())
      if (honest.books().match->between_rungs())
        send(GoOn{kHopeless, Side::Player});
      else
        send(Play{*game.house_move(honest.books().match->round().position)});
  }
  LedgerWriter(booth.folder.ledger()).append(entries, at("2027-06-19"));
  EXPECT_THAT(audit_command(LedgerReader(booth.folder.ledger())).figures["faults"].dump(),
              testing::HasSubstr("do not look uniform"));
}

}  // namespace
}  // namespace lastcup
