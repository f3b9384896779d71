#include <fmt/core.h>

#include "commands/commands.hpp"
#include "commands/phrases.hpp"
#include "engine/games.hpp"

namespace lastcup {
namespace {

/// Separate runs of growing size, and then the whole one.
Chart convergence_chart(const RoundTable& table, const Tally& whole, double exact, const Run& run) {
  Series runs{"Simulated, with 95% interval", Mark::Dots};
  const auto add = [&](const Tally& tally) {
    if (tally.games > 0)
      runs.samples.push_back({static_cast<double>(tally.games), share_of(tally.wins, tally.games),
                              chance_interval(tally.wins, tally.games)});
  };
  for (const Count games : {100, 300, 1000, 3000, 10'000, 30'000, 100'000})
    if (games < whole.games)
      add(simulate_games(table, games, run.part().reseeded(runs.samples.size() + 1)));
  add(whole);
  const double end = std::max(1000.0, static_cast<double>(whole.games));
  return {.title = "Convergence of the simulation on the exact chance",
          .x = {"Games in the run", Scale::Logarithmic},
          .y = {"Games won", Scale::Percent},
          .series = {runs, {"Exact", Mark::Dashes, {{70, exact}, {end, exact}}}}};
}

}  // namespace

Answer odds_command(const Rules& rules, const Player& player, Count games, const Run& run) {
  const PositionGraph graph(rules);
  const Odds exact = exact_odds(graph, rules, player);
  const RoundTable table(graph, rules, player);
  const Tally played = simulate_games(table, games, run);
  const double simulated = share_of(played.wins, played.games);
  const double mean_moves = share_of(played.moves, played.games);
  const Interval interval = chance_interval(played.wins, played.games);

  Answer answer{.title = "Last Cup: one player's odds",
                .figures = {{"exact", exact.win_chance},
                            {"simulated", simulated},
                            {"low", interval.low},
                            {"high", interval.high},
                            {"games", played.games},
                            {"mean_moves", mean_moves},
                            {"exact_mean_moves", exact.mean_moves}}};
  answer.add(Heading{"One player's odds"},
             Paragraph{fmt::format("Game: {}. Player: {}.", describe(rules), describe(player))},
             Table{.rows = {{"Exact win chance", percent(exact.win_chance, 4),
                             exact.win_chance < 0.1 ? how_often(exact.win_chance) : ""},
                            {"Simulated", measured_chance(played.wins, played.games, 4),
                             "95% interval " + percent(interval, 4)},
                            {"Games played", grouped(played.games)},
                            {"Moves a game", fmt::format("{:.3f}", mean_moves),
                             fmt::format("both sides; exactly {:.3f}", exact.mean_moves)}}},
             convergence_chart(table, played, exact.win_chance, run));
  sign_off(answer, run);
  return answer;
}

}  // namespace lastcup
