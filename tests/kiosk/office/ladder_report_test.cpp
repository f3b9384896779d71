#include <boost/algorithm/string.hpp>

#include "ladder_till.hpp"
#include "office/backup.hpp"
#include "office/export.hpp"
#include "office/mending.hpp"
#include "office/replay.hpp"
#include "office/report.hpp"
#include "session/receipts.hpp"
#include "support/vandal.hpp"

namespace lastcup {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A bear for cash, a trinket by card, a loss on a wristband, and a card's refund.
struct LadderFair : LadderTill {
  LadderFair() {
    send(OpenShift{cents(1000)});
    for (const CountStock count : {CountStock{200, 0}, {40, 1}, {3, 2}, {50, 3}}) send(count);
    send(Sell{});
    win_rungs(3);
    send(HandOut{1});
    send(Sell{3, Tender::Card});
    win_rungs(1);
    go_on(kHopeless, Side::Player);
    send(Refund{"Had to leave"});
    send(Sell{3});
    send(UndoSale{});
    send(Sell{1, Tender::Wristband});
    start(kHopeless);
    play_the_rung();
    send(CountTill{cents(1250), "=Ana <b>to</b> Bo"});
  }
};

TEST(LadderReport, ShowsEachTenderEachPrizeAndEachHandover) {
  const LadderFair fair;
  EXPECT_EQ(fair.faults(), "[]");
  const Answer report = report_command({fair.folder()}, {});
  const Json expected{{"cash_in", 11},        {"cash", 3},          {"card", 8},
                      {"refunds", 5},         {"card_refunds", 5},  {"wristband_games", 1},
                      {"games", 3},           {"rungs_played", 6},  {"prize_cost", 15.2},
                      {"profit", -9.2},       {"prizes_left", 241}, {"consolations_left", 49},
                      {"unused_stock", 162.3}};
  for (const auto& item : expected.items())
    EXPECT_EQ(report.figures.at(item.key()), item.value()) << item.key();
  EXPECT_EQ(report.figures["by_prize"][2],
            Json({{"name", "Bear"}, {"won", 1}, {"owed", 0}, {"left", 2}, {"worth", 30}}));
  EXPECT_EQ(report.figures["shifts"][0]["handovers"][0]["expected"], 13);
  EXPECT_THAT(
      to_text(report.document),
      testing::AllOf(HasSubstr("By card"), HasSubstr("Rungs played"), HasSubstr("$0.50 short")));
  EXPECT_THAT(to_html(report.title, report.document),
              testing::AllOf(HasSubstr("=Ana &#60;b&#62;"), Not(HasSubstr("<b>"))));

  const LadderFair twin;
  EXPECT_EQ(report_command({fair.folder(), twin.folder()}, {}).figures["by_prize"][2]["left"], 4);
}

TEST(LadderReport, KeepsTheWinsOfAPrizeThatIsNoLongerOnOffer) {
  const LadderFair fair;
  replace_file(fair.folder().settings(), "[prize]\nname = 'Trinket'");
  const Json prizes = report_command({fair.folder()}, {}).figures["by_prize"];
  ASSERT_EQ(prizes.size(), 2);
  EXPECT_EQ(prizes[1]["name"], "Bear");
  EXPECT_EQ(prizes[1]["won"], 1);
}

TEST(LadderReport, LeavesOutWhatASimpleBoothHasNoUseFor) {
  Till till;
  till.sell_and_play(kWinnable);
  const std::string text = to_text(report_command({till.folder()}, {}).document);
  for (const char* word : {"card", "wristband", "Rung", "Handover", "Worth"})
    EXPECT_THAT(text, Not(HasSubstr(word)));
}

TEST(LadderExport, AddsUpToTheReport) {
  const LadderFair fair;
  std::stringstream csv;
  export_csv(fair.read(), false, csv);
  EXPECT_THAT(csv.str(), HasSubstr("'=Ana"));
  EXPECT_THAT(csv.str(), HasSubstr("rung 3: 3 3 3"));
  std::vector<std::vector<std::string>> rows;
  for (std::string line; std::getline(csv, line);)
    boost::split(rows.emplace_back(), boost::trim_copy(line), boost::is_any_of(","));
  const Json report = report_command({fair.folder()}, {}).figures;
  for (const auto& [heading, key] : {std::pair("cash_in", "cash_in"),
                                     {"card_in", "card"},
                                     {"refunds", "refunds"},
                                     {"card_refunds", "card_refunds"},
                                     {"sales", "takings"},
                                     {"prize_cost", "prize_cost"}}) {
    // Counted from the end, since a detail may hold a comma.
    const auto from_end = rows[0].end() - std::ranges::find(rows[0], heading);
    double sum = 0;
    for (const auto& row : std::span(rows).subspan(1))
      if (const std::string& cell = *(row.end() - from_end); !cell.empty()) sum += std::stod(cell);
    EXPECT_NEAR(sum, report[key].get<double>(), 1e-9) << heading;
  }
}

TEST(LadderReplay, ShowsEveryRung) {
  const LadderFair fair;
  const Answer replay = replay_command(fair.read(), 2);
  EXPECT_EQ(replay.figures["prize"], "Trinket");
  EXPECT_EQ(replay.figures["rungs"][0]["won"], true);
  EXPECT_EQ(replay.figures["rungs"][1],
            Json({{"deal", kHopeless}, {"winnable", false}, {"won", false}}));
  EXPECT_EQ(replay.figures["rows"].back()["rung"], 2);
  EXPECT_THAT(to_text(replay.document), testing::AllOf(HasSubstr("Rung 2"), HasSubstr("by card")));
}

TEST(LadderReceipts, NameThePrizeWonAndEachTender) {
  const LadderFair fair;
  const auto text_of = [](const Receipt& receipt) {
    std::string text;
    for (const auto& [left, right, large] : receipt) text += fmt::format("{}|{}\n", left, right);
    return text;
  };
  EXPECT_THAT(text_of(voucher(*fair.read().match(2), Texts::in("en"))), HasSubstr("Trinket"));
  const std::string report = text_of(shift_report(fair.read(), fair.booth().settings().money));
  for (const char* line : {"Bear|1", "Cash in|$3.00", "Card in|$8.00", "Card refunds|$5.00",
                           "On wristbands|1", "$0.50 short", "Expected|$13.00"})
    EXPECT_THAT(report, HasSubstr(line));
}

TEST(LadderMending, KeepsAClimbThatStandsBetweenRungs) {
  LadderTill till;
  till.send(Sell{});
  till.win_rungs(2);
  till.shut();
  EXPECT_THAT(restore(till.folder(), {}), HasSubstr("Nothing is lost."));
  EXPECT_EQ(till.read().books().match->prize()->name, "Plush toy");
}

TEST(LadderMending, GoingBackLeavesAPrizeHandedOutFromItsShelfAndGivesBackATicket) {
  LadderTill till;
  till.send(CountStock{3, 2});
  till.send(Sell{2, Tender::Card});
  till.win_rungs(3);
  till.win_rungs(1);
  const Path backup = back_up(till.folder(), till.folder().backups());
  till.send(HandOut{1});
  till.send(Sell{});
  till.send(Sell{});
  till.send(UndoSale{});
  till.shut();
  EXPECT_THAT(restore(till.folder(), {.backup = backup, .go_back = true}),
              HasSubstr("0 games and 3.00 USD taken"));
  till.restart();
  EXPECT_EQ(till.faults(), "[]");
  EXPECT_EQ(till.books().stock[2].in_box, 2);
  EXPECT_EQ(till.books().credit_by_card(), cents(300));
}

TEST(LadderMending, GivesPlayersTheTicketsThatTheyHeldAndBooksNoMoneyTwice) {
  for (const int more_games : {0, 3}) {
    LadderTill till;
    till.send(Sell{3});
    back_up_running(till.folder());
    till.send(GiveFreeGame{std::string(3000, 'x') + "victim"});
    for (int game = 0; game < 2; ++game) {
      till.start(kHopeless);
      till.play_the_rung();
    }
    till.send(Sell{1, Tender::Wristband});
    if (more_games > 0) till.send(Sell{more_games, Tender::Card});
    const Books before = till.books();
    till.shut();
    zero_page(till.folder().ledger(), read_file(till.folder().ledger()).rfind("victim") / 4096);
    EXPECT_THAT(restore(till.folder(), {}), HasSubstr("Players held tickets"));
    till.restart();
    EXPECT_EQ(till.faults(), "[]");
    EXPECT_EQ(till.books().totals.games, 0);
    EXPECT_EQ(till.books().credit, before.credit);
    EXPECT_EQ(till.books().tickets.size(), before.tickets.size());
    EXPECT_EQ(till.books().totals.cash_in, std::max(before.credit, cents(800)));
  }
}

}  // namespace
}  // namespace lastcup
