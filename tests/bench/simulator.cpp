// The simulator's commands, timed whole: start-up, tables and exact odds included.
//   ./run bench simulator [PEER...]
// Each PEER is a shell command to run first and last, for ratios from one run.
#include <boost/algorithm/string/split.hpp>

#include "report/answer.hpp"
#include "support/timing.hpp"

int main(int argc, char** argv) {
  using namespace lastcup;
  const Words peers = start_timing(argc, argv);
  const ScratchFolder booth;
  const auto words_of = [&](const std::string& command) {
    Words words;
    boost::split(words, command, [](char letter) { return letter == ' '; });
    words.insert(words.begin(), LASTCUP_SIM);
    words.insert(words.end(), {"--booth", booth.path()});
    return words;
  };
  const auto games_in = [&](const std::string& command, const auto& count) {
    return count(Json::parse(run(words_of(command + " --json")).out));
  };
  const auto time_command = [&](const std::string& command, double games = 0) {
    time_job(command, 1, [words = words_of(command), games](benchmark::State& state) {
      time_program(state, words);
      if (games > 0) state.counters["games"] = {games, benchmark::Counter::kIsRate};
    });
  };

  for (const char* player :
       {"--slip 0.1", "--slip 0", "--slip 1", "--sight 6 --set game.lifelines=3",
        "--slip 0.1 --set game.lifelines=3 --set game.first_move=choice",
        "--slip 0.1 --set game.stacks=7 --set game.cups=[1,15]"})
    for (const char* threads : {" --threads 1", ""})
      time_command(fmt::format("odds --games 2e8 {}{}", player, threads), 2e8);
  time_command("verify", games_in("verify", [](const Json& figures) {
                 double games = 0;
                 for (const Json& row : figures["rows"]) games += row["games"].get<double>();
                 return games;
               }));
  for (const char* fair : {"", " --set game.lifelines=2 --set fair.visitors_per_hour=250"}) {
    const std::string command = fmt::format("profit --days 200000 --threads 1{}", fair);
    time_command(command, games_in(command, [](const Json& figures) {
                   return 2e5 * (figures["mean_games"].get<double>() +
                                 figures["worst_case"]["mean_games"].get<double>());
                 }));
  }
  for (const char* command :
       {"odds", "profit", "price", "plan", "verify --stacks 1..100", "verify --stacks 1000",
        "odds --games 1e8 --set game.kind=pebbles --set game.pebbles=[11,63]",
        "profit --days 100000", "profit --set game.stacks=7 --set game.cups=[1,15]",
        "price --set game.stacks=7 --set game.cups=[1,15]",
        "price --set game.stacks=7 --set game.cups=[1,15] --set game.lifelines=9",
        "price --set fair.hours=40 --set money.smallest_coin=0.01"})
    time_command(command);

  std::ranges::for_each(peers, run_peer);
  benchmark::RunSpecifiedBenchmarks();
  std::ranges::for_each(peers, run_peer);
}
