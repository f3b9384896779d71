// Random events, restarts and a wayward clock, through the production booth and ledger.
#include "booth/offer.hpp"
#include "ledger/codec.hpp"
#include "office/audit.hpp"
#include "report/statement.hpp"
#include "support/faulty_disk.hpp"
#include "support/till.hpp"

namespace lastcup {
namespace {

#ifdef LASTCUP_SANITIZED
constexpr int kSoakEvents = 15'000;
#else
constexpr int kSoakEvents = 600'000;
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
      const bool on_trust = settings.money.payment == Payment::Trust && books.free_games == 0 &&
                            games_paid_for(books, settings) == 0;
      if (till.send(Start::drawn(settings.ladder[0].rules, draw_)) && on_trust)
        drawer += settings.money.ticket_price;
    } else if (roll < 2400 && books.match && till.match().between_rungs()) {
      if (roll < 1700)
        till.send(StopClimbing{});
      else
        till.send(GoOn::drawn(till.match().dealt.ladder[till.match().rounds.size()].rules, draw_));
    } else if (roll < 3400 && books.in_play() && !till.match().between_rungs()) {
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
    // However a prize left the box, whether by hand or on trust.
    if (till.books().match && till.match().claimed) hand_out(till.match());
  }

  Till till{std::string(kCoinBooth) + "[prize]\nname = 'Prize 1'"};
  // Counted apart from the books.
  Money drawer;
  Money card_reader;
  std::map<std::string, Count> in_box;
  std::set<GameNumber> handed_out;

 private:
  void hand_out(const Match& match) {
    const auto counted = in_box.find(match.prize()->name);
    if (handed_out.insert(match.dealt.game).second && counted != in_box.end()) --counted->second;
  }

  void sell(int games, Tender tender) {
    const MoneySettings& money = till.booth().settings().money;
    Money due = money.ticket_price * games;
    if (games >= 3 && !money.bundles.empty())
      due = money.bundles[0].price + money.ticket_price * (games - 3);
    if (!till.send(Sell{games, tender})) return;
    if (tender != Tender::Wristband) (tender == Tender::Card ? card_reader : drawer) += due;
  }

  Settings other_settings() {
    Settings next = till.booth().settings();
    next.money.payment =
        std::array{Payment::Coins, Payment::Trust, Payment::Attendant}.at(draw_({0, 2}));
    next.money.ticket_price = cents(25) * draw_({4, 12});
    next.money.bundles.assign(draw_({0, 1}),
                              {3, next.money.ticket_price * 2 + cents(draw_({0, 99}))});
    next.ladder.clear();
    for (const int rungs = draw_({1, 4}); std::ssize(next.ladder) < rungs;) {
      Rung& rung = next.ladder.emplace_back();
      rung.rules = {.kind = static_cast<GameKind>(draw_({0, 1})),
                    .stacks = {1, draw_({2, 3})},
                    .cups = {2, draw_({4, 6})},
                    .first_move = static_cast<FirstMove>(draw_({0, 3})),
                    .lifelines = draw_({0, 2})};
      const auto place = std::ssize(next.ladder);
      if (place != 3) rung.prize = Item{fmt::format("Prize {}", place), cents(40 * place)};
    }
    return next;
  }
  void staff_step(int roll) {
    const Books& books = till.books();
    const auto past_game = [&] { return std::max<Count>(1, books.last_game() - draw_({0, 5})); };
    const Money credit = books.credit;
    if (roll < 60) {
      sell(draw_({1, 4}), static_cast<Tender>(draw_({0, 2})));
    } else if (roll < 66) {
      const std::optional<Sold> sale = books.last_sale;
      if (till.send(UndoSale{}))
        (sale->tender == Tender::Card ? card_reader : drawer) -= sum_of(sale->prices);
    } else if (roll < 72) {
      till.send(Pause{roll == 66});
    } else if (roll < 74) {
      till.send(CountTill{drawer, "soak"});
    } else if (roll < 110 && books.match) {
      if (const GameNumber game = past_game(); till.send(HandOut{game}))
        hand_out(*till.read().match(game));
    } else if (roll < 125 && books.match) {
      till.send(VoidGame{past_game(), "soak"});
    } else if (roll < 145) {
      const Money by_card = books.credit_by_card();
      if (!till.send(Refund{"soak"})) return;
      drawer -= credit - by_card;
      card_reader -= by_card;
    } else if (roll < 155) {
      till.send(GiveFreeGame{"soak"});
    } else if (roll < 165) {
      const std::vector<StockLine> lines = stock_lines(books, till.booth().settings());
      const auto line = static_cast<std::size_t>(draw_({0, static_cast<int>(lines.size()) - 1}));
      const Count count = lines[line].stock.owed + draw_({1, 20});
      till.send(CountStock{count, line});
      if (lines[line].shelf != kConsolationShelf) in_box[lines[line].item.name] = count;
    } else if (roll < 172) {
      till.send(CloseShift{books.shift.expected()});
    } else if (roll < 176) {
      till.send(OpenShift{cents(2000)});
    } else if (roll < 184) {
      const Settings before = till.booth().settings();
      const Settings next = other_settings();
      if (till.send(ChangeSettings{next}))
        save_settings(till.folder(), edits_between(before, next));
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

TEST(Soak, TheMoneyAndEachPrizeAlwaysBalance) {
  const FaultyDisk no_waiting_for_syncs({.remembers_syncs = false});
  Soak soak;
  for (int i = 0; i < kSoakEvents; ++i) {
    soak.step();
    const Books& books = soak.till.books();
    ASSERT_EQ(soak.drawer + soak.card_reader,
              books.credit + books.totals.profit() + books.totals.prize_cost)
        << i;
    ASSERT_EQ(books.totals.prizes, books.owed() + std::ssize(soak.handed_out)) << i;
    ASSERT_EQ(soak.card_reader, books.totals.card_in - books.totals.card_refunds) << i;
    ASSERT_GE(books.loose_credit(), Money()) << i;
    for (const Stock& stock : std::span(books.stock).first(kConsolationShelf))
      if (stock.in_box) {
        ASSERT_EQ(stock.in_box, soak.in_box.at(stock.name)) << i;
        ASSERT_GE(stock.left(), 0) << i;
      }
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
  EXPECT_GT(std::min({totals.wins, totals.consolations, totals.walk_aways, totals.voided,
                      totals.wristband_games, totals.prizes_2}),
            kSoakEvents / 10'000);
}

}  // namespace
}  // namespace lastcup
