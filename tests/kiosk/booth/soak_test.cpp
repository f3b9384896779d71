// Random events, restarts and a wayward clock, through the production booth and ledger.
#include "ledger/codec.hpp"
#include "office/audit.hpp"
#include "report/statement.hpp"
#include "support/faulty_disk.hpp"
#include "support/till.hpp"

namespace lastcup {
namespace {

#ifdef __SANITIZE_ADDRESS__
constexpr int kSoakEvents = 15'000;
#else
constexpr int kSoakEvents = 1'000'000;
#endif

class Soak {
 public:
  void step() {
    till.clock.utc += std::chrono::seconds(draw_({0, 20}));
    const Books& books = till.books();
    const Settings& settings = till.booth().settings();
    const int roll = draw_({0, 9999});
    if (roll < 600) {
      const Money coin = cents(25) * draw_({1, 4});
      if (till.send(CoinIn{coin})) drawer += coin;
    } else if (roll < 1600) {
      till.send(Start::drawn(settings.ladder[0].rules, draw_));
    } else if (roll < 3400 && books.in_play()) {
      till.send(Play{*till.match().round().game().house_move(till.match().round().position)});
    } else if (roll < 4400) {
      till.send(Play{{static_cast<std::size_t>(draw_({0, 5})), draw_({0, 3})}});
    } else if (roll < 4900) {
      till.send(ChooseStarter{static_cast<Side>(draw_({0, 1}))});
    } else if (roll < 7000) {
      till.send(Touched{});
    } else if (roll < 9800) {
      till.send(Waited{Millis(roll < 7030 ? 700'000 : draw_({0, 9000}))});
    } else {
      staff_step(roll - 9800);
    }
  }

  Till till;
  /// The cash, counted apart from the books.
  Money drawer;
  Count prizes_handed_out = 0;

 private:
  void staff_step(int roll) {
    const Books& books = till.books();
    const auto past_game = [&] { return std::max<Count>(1, books.last_game() - draw_({0, 5})); };
    const Money credit = books.credit;
    if (roll < 60) {
      const int games = draw_({1, 3});
      if (till.send(Sell{games})) drawer += till.booth().settings().money.ticket_price * games;
    } else if (roll < 110 && books.match) {
      prizes_handed_out += till.send(HandOut{past_game()});
    } else if (roll < 125 && books.match) {
      till.send(VoidGame{past_game(), "soak"});
    } else if (roll < 145) {
      if (till.send(Refund{"soak"})) drawer -= credit;
    } else if (roll < 155) {
      till.send(GiveFreeGame{"soak"});
    } else if (roll < 165) {
      till.send(CountStock{books.owed() + draw_({0, 20})});
    } else if (roll < 172) {
      till.send(CloseShift{books.shift.expected()});
    } else if (roll < 176) {
      till.send(OpenShift{cents(2000)});
    } else if (roll < 184) {
      Settings next = till.booth().settings();
      next.money.ticket_price = cents(25) * draw_({2, 8});
      next.ladder[0].rules = {.kind = static_cast<GameKind>(draw_({0, 1})),
                              .stacks = {1, draw_({2, 4})},
                              .cups = {2, draw_({4, 7})},
                              .first_move = static_cast<FirstMove>(draw_({0, 3})),
                              .lifelines = draw_({0, 2})};
      till.send(ChangeSettings{next});
    } else if (roll < 188) {
      till.clock = roll == 184 ? Stamp() : at("2027-06-19", draw_({-500, 500}));
    } else {
      const std::string before = encode(books);
      till.restart();
      ASSERT_EQ(encode(till.books()), before);
    }
  }

  Draw draw_ = seeded_draw(2027);
};

TEST(Soak, TheMoneyAlwaysBalances) {
  const FaultyDisk no_waiting_for_syncs({.remembers_syncs = false});
  Soak soak;
  for (int i = 0; i < kSoakEvents; ++i) {
    soak.step();
    const Books& books = soak.till.books();
    ASSERT_EQ(soak.drawer, books.credit + books.totals.profit() + books.totals.prize_cost) << i;
    ASSERT_EQ(books.totals.prizes, books.owed() + soak.prizes_handed_out) << i;
    ASSERT_GE(books.credit, Money()) << i;
    ASSERT_GE(books.stock[0].left().value_or(0), -1)
        << i;  // a recount in mid-game can take its prize
  }
  const LedgerReader ledger = soak.till.read();
  EXPECT_EQ(audit_command(ledger).figures["faults"], Json::array());
  Statement statement;
  statement.add(ledger, {});
  EXPECT_TRUE(statement.totals == ledger.books().totals);
  Money in_shifts;
  for (const ShiftLine& line : statement.shifts) in_shifts += line.shift.cash;
  EXPECT_EQ(in_shifts, soak.drawer);
  const Totals& totals = statement.totals;
  EXPECT_GT(std::min({totals.wins, totals.consolations, totals.walk_aways, totals.voided}),
            kSoakEvents / 10'000);
}

}  // namespace
}  // namespace lastcup
