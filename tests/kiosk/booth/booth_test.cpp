#include "booth/offer.hpp"
#include "support/till.hpp"

namespace lastcup {
namespace {

using std::chrono::minutes;
using std::chrono::seconds;

TEST(Booth, ChargesAtTheDealAndOnlyWithEnoughCredit) {
  Till till;
  till.send(CoinIn{cents(75)});
  EXPECT_FALSE(till.start(kWinnable));
  till.send(CoinIn{cents(150)});
  EXPECT_FALSE(till.start({1, 1, 1}));
  EXPECT_TRUE(till.start(kWinnable));
  EXPECT_EQ(till.books().credit, cents(125));
  EXPECT_FALSE(till.start(kHopeless)) << "no shopping for another deal";
  EXPECT_EQ(till.books().totals.unfinished, 1);
}

TEST(Booth, BooksPrizesConsolationsAndWalkAways) {
  Till till;
  till.sell_and_play(kWinnable);
  till.sell_and_play(kHopeless);
  till.send(CoinIn{cents(125)});
  till.start(kWinnable);
  till.send(Waited{seconds(59)});
  till.send(Touched{});
  till.send(Waited{seconds(59)});
  EXPECT_TRUE(till.books().in_play());
  till.send(Waited{seconds(1)});
  const Totals& totals = till.books().totals;
  EXPECT_EQ(std::tuple(totals.games, totals.wins, totals.walk_aways), std::tuple(3, 1, 1));
  EXPECT_EQ(totals.prize_cost, cents(105));
  EXPECT_EQ(totals.profit(), cents(325 - 25 - 105));
}

TEST(Booth, FreePlayHasNoMoneyAndNoPrizes) {
  Till till("");
  EXPECT_FALSE(till.send(CoinIn{cents(25)}));
  till.start(kWinnable);
  till.play_best();
  EXPECT_EQ(till.books().totals.wins, 1);
  EXPECT_EQ(till.books().totals.prize_cost, Money());
  EXPECT_EQ(till.books().owed(), 0);
  EXPECT_FALSE(till.books().currency);
}

TEST(Booth, EveryFirstMoveRuleIsFollowed) {
  const Draw draw = seeded_draw(1);
  int player_starts = 0;
  for (int i = 0; i < 1000; ++i)
    player_starts += Start::drawn({.first_move = FirstMove::Toss}, draw).starter == Side::Player;
  EXPECT_NEAR(player_starts, 500, 50);
  EXPECT_EQ(Start::drawn({}, draw).starter, Side::Player);

  Till till("");
  till.start(kWinnable, Start::drawn({.first_move = FirstMove::House}, draw).starter);
  EXPECT_EQ(till.match().round().moves.size(), 1);
  till.play_best();
  EXPECT_EQ(till.match().outcome, Outcome::Lost);

  till.start(kHopeless, Start::drawn({.first_move = FirstMove::Choice}, draw).starter);
  EXPECT_FALSE(till.send(Play{{0, 1}}));
  EXPECT_TRUE(till.send(ChooseStarter{Side::House}));
  EXPECT_FALSE(till.send(ChooseStarter{Side::Player}));
  till.play_best();
  EXPECT_EQ(till.match().outcome, Outcome::Won);
}

TEST(Booth, ALifelineHoldsBackOnlyAMoveThatThrowsAwayAWin) {
  Till till("[game]\nlifelines = 2");
  till.start(kHopeless);
  till.play_best();
  EXPECT_EQ(till.match().round().lifelines, 2);

  till.start(kWinnable);
  till.send(Play{{0, 1}});
  EXPECT_EQ(till.match().round().position, kWinnable);
  till.restart();
  EXPECT_FALSE(till.send(Play{{1, 1}}));
  EXPECT_EQ(till.match().round().lifelines, 1) << "one position costs one lifeline";
  till.play_best();
  EXPECT_EQ(till.match().outcome, Outcome::Won);
}

TEST(Booth, AResumedGameWaitsFiveMinutes) {
  Till till("");
  till.start(kWinnable);
  till.restart();
  till.send(Waited{minutes(5) - seconds(1)});
  EXPECT_TRUE(till.books().in_play());
  till.send(Play{{2, 1}});
  EXPECT_EQ(till.booth().time_left(), seconds(60));
}

TEST(Booth, AbandonedCreditExpiresIntoItsOwnLineAndThenNothingIsWritten) {
  Till till;
  till.send(CoinIn{cents(50)});
  till.send(Waited{minutes(10)});
  EXPECT_EQ(till.books().totals.expired, cents(50));
  EXPECT_EQ(till.books().totals.profit(), cents(50));
  const Count entries = till.books().entries;
  till.send(Touched{});
  till.send(Waited{minutes(600)});
  EXPECT_EQ(till.books().entries, entries);
}

TEST(Booth, SellsNoGameWhosePrizeIsPromisedAndPaysEachWinOnce) {
  Till till;
  till.send(CountStock{1});
  EXPECT_FALSE(till.send(Sell{2}));
  till.sell_and_play(kWinnable);
  const GameNumber won = till.match().dealt.game;
  EXPECT_FALSE(till.send(Sell{}));
  till.send(CoinIn{cents(100)});
  EXPECT_FALSE(till.start(kWinnable));
  till.send(Waited{minutes(60)});
  EXPECT_EQ(till.books().credit, cents(100));

  EXPECT_TRUE(till.send(HandOut{won}));
  EXPECT_FALSE(till.send(HandOut{won}));
  EXPECT_EQ(till.books().stock[0].in_box, 0);
  till.send(CountStock{3});
  EXPECT_TRUE(till.start(kWinnable));
  EXPECT_FALSE(till.send(HandOut{1}));
  EXPECT_FALSE(till.send(VoidGame{1, "too late"}));
}

TEST(Booth, AComplimentaryGameCostsAPrizeAndTakesNothing) {
  Till till;
  EXPECT_FALSE(till.send(GiveFreeGame{""}));
  till.send(GiveFreeGame{"birthday"});
  till.start(kWinnable);
  till.play_best();
  EXPECT_EQ(till.books().totals.complimentary_games, 1);
  EXPECT_EQ(till.books().totals.profit(), cents(-100));
  EXPECT_FALSE(till.start(kWinnable));
}

TEST(Booth, VoidingReversesTheMoneyOnce) {
  Till till;
  till.sell_and_play(kWinnable);
  EXPECT_TRUE(till.send(VoidGame{1, "dispute"}));
  EXPECT_FALSE(till.send(VoidGame{1, "again"}));
  EXPECT_TRUE(till.read().owed().empty());
  till.start(kHopeless);
  till.send(VoidGame{2, "fault"});
  till.send(Refund{"fault"});
  const Totals& totals = till.books().totals;
  EXPECT_EQ(totals.refunds, cents(100));
  EXPECT_EQ(totals.profit(), Money());
  EXPECT_EQ(totals.unfinished, 0);
}

TEST(Booth, AGameKeepsTheTermsOfItsDeal) {
  Till till;
  till.send(Sell{});
  till.start(kWinnable);
  Settings dearer = till.booth().settings();
  dearer.ladder[0].prize->cost = cents(500);
  EXPECT_FALSE(till.send(ChangeSettings{dearer})) << "below the floor";
  dearer.money.ticket_price = cents(500);
  EXPECT_TRUE(till.send(ChangeSettings{dearer}));
  dearer.money.currency.code = "EUR";
  EXPECT_FALSE(till.send(ChangeSettings{dearer})) << "a ledger keeps one currency";
  EXPECT_FALSE(till.send(CloseShift{}));
  till.play_best();
  EXPECT_EQ(till.books().totals.prize_cost, cents(100));
}

TEST(Booth, NoChangeStrandsCreditThatWasPaidAtTheOldPrice) {
  Till till;
  till.send(Sell{});
  Settings dearer = till.booth().settings();
  dearer.money.ticket_price = cents(200);
  till.send(CoinIn{cents(125)});
  EXPECT_TRUE(till.send(ChangeSettings{dearer}));
  EXPECT_EQ(games_paid_for(till.books(), dearer), 2);
  EXPECT_FALSE(till.send(ChangeSettings{}));
}

TEST(Booth, CallsTheAttendantOnlyDuringAStreakAndRemembersItUntilSeen) {
  for (const bool unattended : {false, true}) {
    Till till(fmt::format("{}[kiosk]\nunattended = {}", kCoinBooth, unattended));
    const Settings& settings = till.booth().settings();
    for (const Position& deal : {kWinnable, kWinnable, kHopeless, kWinnable, kWinnable})
      till.sell_and_play(deal);
    EXPECT_FALSE(has_unseen_streak(till.books(), settings));
    till.sell_and_play(kWinnable);
    EXPECT_EQ(attendant_wanted(till.books(), settings), !unattended);
    till.sell_and_play(kHopeless);
    EXPECT_FALSE(attendant_wanted(till.books(), settings));
    EXPECT_TRUE(has_unseen_streak(till.books(), settings));
    till.send(CheckStreak{});
    EXPECT_FALSE(has_unseen_streak(till.books(), settings));
  }
}

}  // namespace
}  // namespace lastcup
