#include "commands/sign.hpp"

#include "odds/posted_chance.hpp"
#include "report/till.hpp"

namespace lastcup {
namespace {

std::string in_words(double chance) {
  const auto [form, number] = posted(chance);
  if (form == PostedChance::Form::UnderOneInAMillion) return "under 1 in a million";
  return form == PostedChance::Form::OneIn ? "1 in " + grouped(number)
                                           : fmt::format("{} in 100", number);
}

}  // namespace

Sign sign_for(const Settings& settings, const Playbook& playbook) {
  const Ladder& ladder = settings.ladder;
  const MoneySettings& money = settings.money;
  const GameKind kind = ladder[0].rules.kind;
  Sign sign{.title = kind == GameKind::Cups ? "Last Cup" : "Last Pebble",
            .offer = in_till(money.ticket_price, money) + " a game",
            .prizes = {.head = {"Prize", "Games to win", "Best play", "A beginner"}}};
  for (const auto& [games, price] : money.bundles)
    sign.offer += fmt::format(", or {} games for {}", games, in_till(price, money));

  const std::vector<Odds> best = playbook.odds(ladder, {});
  const std::vector<Odds> beginner = playbook.odds(ladder, beginner_at(kind));
  for (std::size_t rung = ladder.size(); rung-- > 0;)
    if (ladder[rung].prize)
      sign.prizes.rows.push_back({ladder[rung].prize->name, std::to_string(rung + 1),
                                  in_words(best[rung].win_chance),
                                  in_words(beginner[rung].win_chance)});

  sign.rules = {kind == GameKind::Cups
                    ? "Take 1 or 2 cups from any one stack. Then the barker does the same. Whoever "
                      "takes the last cup wins!"
                    : "Split a pile in two, so that no two piles are the same size. Then the "
                      "barker does the same. Whoever makes the last split wins!"};
  if (ladder.size() > 1)
    sign.rules.emplace_back(
        "Win, and play on for a better prize. You get the best one that you reach, and playing on "
        "never loses it.");
  if (const std::optional<Item> consolation = settings.consolation_on_offer())
    sign.rules.push_back(
        fmt::format("Play to the end and win nothing, and you get: {}.", consolation->name));
  sign.rules.push_back(
      fmt::format("The deals are random, and the barker never makes a mistake. The chances are "
                  "true{}, while the prizes last.",
                  sign.prizes.rows.size() > 1 ? " for that prize or a better one" : ""));
  return sign;
}

}  // namespace lastcup
