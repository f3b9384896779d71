#include "office/report.hpp"

#include "office/backup.hpp"
#include "office/export.hpp"
#include "office/mending.hpp"
#include "office/replay.hpp"
#include "support/till.hpp"

namespace lastcup {
namespace {

using testing::HasSubstr;
using testing::Not;

Json games_on(const Till& till, const std::string& day) {
  return report_command({till.folder()}, {.from = parse_day(day), .to = parse_day(day)})
      .figures["games"];
}

TEST(Report, OfAFolderThatNeverHadALedgerIsZerosAndMakesNone) {
  const ScratchBooth booth;
  const Json figures = report_command({booth.folder}, {}).figures;
  for (const char* key :
       {"cash_in", "credit", "games", "wins", "unfinished", "prize_cost", "profit"})
    EXPECT_EQ(figures.at(key), 0) << key;
  EXPECT_TRUE(is_empty(booth.folder.path));
}

TEST(Report, AddsUpForTheTreasurer) {
  Till till("[money]\npayment = 'coins'\n[fair]\nfixed_cost = 10");
  till.send(OpenShift{cents(500)});
  till.send(CountStock{4});
  till.sell_and_play(kWinnable);
  till.sell_and_play(kHopeless);
  till.send(CloseShift{cents(675)});
  till.send(CoinIn{cents(125)});
  till.start(kWinnable);
  const Answer report = report_command({till.folder()}, {});
  const Json expected{{"cash_in", 3.25}, {"credit", 0.25},    {"games", 2},
                      {"wins", 1},       {"unfinished", 1},   {"prize_cost", 1.05},
                      {"profit", 1.95},  {"unused_stock", 3}, {"profit_after_fixed_cost", -8.05}};
  for (const auto& item : expected.items())
    EXPECT_EQ(report.figures.at(item.key()), item.value()) << item.key();
  EXPECT_THAT(to_text(report.document), HasSubstr("$0.25 short"));
  EXPECT_EQ(report_command({till.folder()}, {.shift = 1}).figures["profit"], 0.95);
  EXPECT_THROW(report_command({till.folder()}, {.shift = 3}), BadInput);
}

TEST(Report, KeepsAShiftTogetherAcrossMidnightButNotAcrossDays) {
  Till till;
  for (const int hour : {23, 24, 25, 34}) {
    till.clock = at("2027-06-19", hour);
    till.sell_and_play(kHopeless);
  }
  EXPECT_EQ(games_on(till, "2027-06-19"), 3);
  EXPECT_EQ(games_on(till, "2027-06-20"), 1);
}

TEST(Report, MisplacesNothingWhenTheClockIsUnsetOrJumpsBack) {
  Till till;
  for (const Stamp clock : {Stamp(), at("2027-06-19"), Stamp(), at("2027-06-19", 13)}) {
    till.clock = clock;
    till.sell_and_play(kHopeless);
  }
  till.send(CloseShift{});
  till.clock = Stamp();
  till.sell_and_play(kHopeless);
  EXPECT_EQ(games_on(till, "2027-06-19"), 4);
  EXPECT_EQ(
      report_command({till.folder()}, {.from = parse_day("2027-06-19")}).figures["undated_games"],
      1);
  EXPECT_EQ(report_command({till.folder()}, {}).figures["games"], 5);
}

TEST(Report, FollowsAClockThatIsPutRightButNotOneThatGoesBackBeforeTheShift) {
  Till till;
  for (const char* day : {"2027-06-19", "2027-06-12", "2099-01-01", "2027-06-19"}) {
    till.clock = at(day);
    till.sell_and_play(kHopeless);
  }
  EXPECT_EQ(games_on(till, "2027-06-19"), 4);
}

TEST(Report, AddsBoothsButNotCopiesOrOtherCurrencies) {
  Till first;
  Till second;
  Till copy;
  Till abroad("[money]\npayment = 'coins'\ncurrency = 'EUR'");
  for (Till* till : {&first, &second, &abroad}) till->sell_and_play(kHopeless);
  copy.shut();
  restore(copy.folder(), {back_up(first.folder(), first.folder().backups())});
  first.sell_and_play(kHopeless);
  EXPECT_EQ(report_command({copy.folder(), second.folder(), first.folder(), first.folder()}, {})
                .figures["games"],
            3);
  EXPECT_THROW(report_command({first.folder(), abroad.folder()}, {}), BadInput);
  copy.restart();
  copy.sell_and_play(kWinnable);
  EXPECT_THAT(failure_of([&] {
                report_command({first.folder(), copy.folder()}, {});
              }),
              HasSubstr("twice"));
}

TEST(Report, UsersTextStaysTextAndClaimCodesStayHome) {
  Till till("[money]\npayment = 'coins'\n[prize]\nname = '=1+1<b>\"x\", {0}'");
  till.sell_and_play(kWinnable);
  till.send(GiveFreeGame{"@SUM(A1)'); DROP TABLE entries"});
  std::ostringstream csv;
  export_csv(till.read(), true, csv);
  EXPECT_THAT(csv.str(), HasSubstr(R"(,won,,,,,1.00,"'=1+1<b>""x"", {0}",)"));
  EXPECT_THAT(csv.str(), HasSubstr(",\"'@SUM(A1)"));
  EXPECT_THAT(csv.str(), Not(HasSubstr(till.match().dealt.claim_code)));
  for (const Answer& answer : {report_command({till.folder()}, {}), replay_command(till.read(), 1)})
    EXPECT_THAT(to_html(answer.title, answer.document),
                testing::AllOf(HasSubstr("=1+1&#60;b&#62;"), Not(HasSubstr("<b>"))));
}

TEST(Replay, NamesTheMoveThatGaveUpTheWin) {
  Till till("");
  till.start(kWinnable);
  till.send(Play{{0, 1}});
  till.play_best();
  till.start(kHopeless);
  const Json replay = replay_command(till.read(), 1).figures;
  EXPECT_EQ(replay["result"], "lost");
  EXPECT_EQ(replay["rows"][0]["gave_up_the_win"], true);
  EXPECT_EQ(replay["rows"].back()["after"], Json({0, 0, 0}));
  EXPECT_THROW(replay_command(till.read(), 3), BadInput);
}

}  // namespace
}  // namespace lastcup
