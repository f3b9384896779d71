#include "commands/commands.hpp"
#include "fit/crowd_fit.hpp"
#include "support/faulty_disk.hpp"
#include "support/till.hpp"

namespace lastcup {
namespace {

constexpr const char* kFittedBooth =
    "# ours\n[game]\nstacks = [3, 4]\ncups = [3, 7]\nlifelines = 4\n[money]\npayment = 'coins'\n";

/// Seven in ten see 8 moves ahead and take 4.3 s a move. The rest know the trick and take 3.3 s.
/// They play 40 games an hour.
void hold_a_fair(Till& till, int games, int games_a_sale = 1) {
  const FaultyDisk no_waiting_for_syncs({.remembers_syncs = false});
  till.restart();
  const Draw draw = seeded_draw(1);
  while (games-- > 0) {
    const bool expert = happens(0.3, draw);
    const Player player = expert ? Player{.slip = 0.1} : Player{.sight = 8, .slip = 0.2};
    till.clock.utc += std::chrono::seconds(draw({40, 140}));
    const Ladder& ladder = till.booth().settings().ladder;
    if (till.books().tickets.empty()) till.send(Sell{games_a_sale});
    till.send(Start::drawn(ladder[0].rules, draw));
    while (till.books().in_play()) {
      const Match& match = till.match();
      if (match.between_rungs()) {
        till.send(GoOn::drawn(ladder.at(match.rounds.size()).rules, draw));
        continue;
      }
      if (!match.round().held_back)
        till.send(Waited{Millis(draw({1000, 7000}) + (expert ? -700 : 300))});
      till.send(Play{choose_move(match.round().held_back ? Player() : player, match.round().game(),
                                 match.round().position, draw)});
    }
  }
  till.shut();
}

bool covers(const Json& interval, double value) {
  return interval[0] <= value && value <= interval[1];
}

TEST(Fit, RecoversAKnownCrowdAndSavesIt) {
  Till till(kFittedBooth);
  hold_a_fair(till, 900);
  const Answer answer =
      fit_command(till.folder(), load_settings(till.folder()), true, {.threads = 2});
  const Json& kinds = answer.figures["rows"];
  ASSERT_EQ(kinds.size(), 2) << kinds;
  EXPECT_EQ(kinds[0]["sight"], 8);
  EXPECT_EQ(kinds[1]["sight"], "all");
  EXPECT_TRUE(covers(kinds[0]["share_interval"], 0.7) && covers(kinds[0]["slip_interval"], 0.2) &&
              covers(kinds[1]["slip_interval"], 0.1))
      << kinds;
  EXPECT_NEAR(answer.figures["move_s"], 4, 0.2);
  EXPECT_NEAR(kinds[0]["move_s"], 4.3, 0.25);
  EXPECT_NEAR(kinds[1]["move_s"], 3.3, 0.25);
  EXPECT_TRUE(covers(answer.figures["traffic"][0]["interval"], 40));
  EXPECT_THAT(to_text(answer.document), testing::HasSubstr("plan --learn"));

  EXPECT_THAT(read_file(till.folder().settings()), testing::StartsWith(kFittedBooth));
  const Json day = profit_command({load_settings(till.folder())}, 300, {}).figures;
  EXPECT_NEAR(day["games_an_hour"], 40, 2);
  EXPECT_NEAR(day["hit_rate"], till.read().books().totals.win_rate(), 0.05);
}

TEST(Fit, ReadsAClimbAsOnePlayersAndABundleAsTrafficAtTheTicketPrice) {
  // Nothing on the first rung is more than four moves from the end.
  Till till(
      "[game]\nstacks = 1\ncups = 4\nlifelines = 2\n"
      "[[rung]]\nstacks = [3, 4]\ncups = [3, 7]\nlifelines = 4\nprize = 'Bear'\ncost = 1\n"
      "[money]\npayment = 'attendant'\nticket_price = 2\nbundles = [{games = 3, price = 5}]\n");
  hold_a_fair(till, 450, 3);
  const Json fit = fit_command(till.folder(), load_settings(till.folder()), false, {}).figures;
  EXPECT_EQ(fit["games"], 450);
  EXPECT_EQ(fit["share_of_several"], 1);
  ASSERT_EQ(fit["rows"].size(), 2) << fit;
  EXPECT_TRUE(covers(fit["rows"][0]["sight_interval"], 8)) << fit;
  EXPECT_TRUE(covers(fit["rows"][0]["share_interval"], 0.7)) << fit;
  ASSERT_EQ(fit["traffic"].size(), 1);
  EXPECT_EQ(fit["traffic"][0]["price"], 2);
  EXPECT_TRUE(covers(fit["traffic"][0]["interval"], 40));
}

TEST(Fit, SaysWhenThereIsTooLittleDataAndSavesNothing) {
  Till till(kFittedBooth);
  hold_a_fair(till, 20);
  EXPECT_THAT(fit_command(till.folder(), {}, true, {}).failure.value(),
              testing::HasSubstr("too little data"));
  EXPECT_EQ(read_file(till.folder().settings()), kFittedBooth);
}

TEST(Fit, AFewWinnersAmongGuessersDoNotMakeACrowdOfExperts) {
  Till till("[game]\nstacks = 3\ncups = 4\n[money]\npayment = 'coins'\nticket_price = 2\n");
  {
    const FaultyDisk no_waiting_for_syncs({.remembers_syncs = false});
    till.restart();
    const Draw draw = seeded_draw(1);
    for (int game = 0; game < 7; ++game) till.sell_and_play({4, 4, 4});
    while (till.books().totals.games - till.books().totals.wins < 45) {
      till.send(Sell{});
      till.start({4, 4, 4});
      while (till.books().in_play())
        till.send(
            Play{any_of(till.match().round().game().moves(till.match().round().position), draw)});
    }
    till.shut();
  }
  const Answer answer = fit_command(till.folder(), load_settings(till.folder()), true, {});
  const Json most =
      std::ranges::max(answer.figures["rows"], {}, [](const Json& row) { return row["share"]; });
  EXPECT_EQ(most["name"], "casual");
  EXPECT_TRUE(covers(most["share_interval"], 45.0 / 52) && covers(most["slip_interval"], 0.9))
      << most;
  EXPECT_THAT(to_text(answer.document), testing::HasSubstr("12 moves"));
  const VisitorKind saved =
      std::ranges::max(load_settings(till.folder()).crowd, {}, &VisitorKind::share);
  EXPECT_EQ(saved.again_after_win, VisitorKind().again_after_win);
}

TEST(Fit, NamesAndHabitsFollowFromTheChanceOfWinning) {
  const Playbook playbook;
  const auto names = [&](const Crowd& assumed, const std::vector<Player>& players) {
    std::vector<FittedKind> fitted;
    fitted.reserve(players.size());
    for (const Player& player : players) fitted.push_back({.share = 0.5, .player = player});
    const MergedCrowd merged = merged_crowd(
        fitted, {.ladder = {{{.stacks = {3, 3}}, Item()}}, .crowd = assumed}, playbook);
    std::vector<std::string> found;
    found.reserve(players.size());
    for (const std::size_t place : merged.places) found.push_back(merged.crowd[place].name);
    return found;
  };
  using testing::ElementsAre;
  const Player careless{.slip = 0.9};
  EXPECT_THAT(names(default_crowd(), {careless, {.sight = 30}}), ElementsAre("casual", "expert"));
  EXPECT_THAT(names(default_crowd(), {{}, {.slip = 0.02}}), ElementsAre("expert 2", "expert"));
  EXPECT_THAT(names({{.name = "child"}}, {careless, {}}), ElementsAre("child", "expert"));
  Crowd misfitted = default_crowd();
  misfitted.back().player = careless;
  EXPECT_THAT(names(misfitted, {careless}), ElementsAre("casual"));
}

TEST(Fit, StopsWhenItIsTold) {
  Till till(kFittedBooth);
  hold_a_fair(till, 80);
  EXPECT_THROW(fit_command(till.folder(), {}, true, {.job = {.stopped = [] { return true; }}}),
               Stopped);
  EXPECT_EQ(read_file(till.folder().settings()), kFittedBooth);
}

}  // namespace
}  // namespace lastcup
