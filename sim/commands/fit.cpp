#include <fmt/core.h>

#include <algorithm>

#include "commands/commands.hpp"
#include "commands/phrases.hpp"
#include "fit/mixture.hpp"
#include "settings/file.hpp"

namespace lastcup {
namespace {

constexpr Count kFewestTellingGames = 50;
constexpr Count kFewestGaps = 20;

std::string sight_text(int sight) {
  return sight == Player::kSeesAll ? "all" : std::to_string(sight);
}
Json sight_json(int sight) { return sight == Player::kSeesAll ? Json("all") : Json(sight); }
Json interval_json(Interval interval) { return {interval.low, interval.high}; }
double to_hundredths(double value) { return std::round(value * 100) / 100; }

/// Each fitted kind takes the place, name and habits of the assumed kind nearest in sight.
/// `places` says which. Assumed kinds that were not seen stay, with no share.
Crowd merged_crowd(const std::vector<FittedKind>& fitted, const Settings& settings,
                   const Playbook& playbook, std::vector<std::size_t>& places) {
  Crowd crowd = settings.crowd;
  for (VisitorKind& kind : crowd) kind.share = 0;
  double total = 0;
  for (const FittedKind& kind : fitted) {
    const auto reach = [](const Player& player) {
      return std::log(std::clamp(player.sight, 4, 40));
    };
    const auto nearest =
        std::ranges::min_element(settings.crowd, {}, [&](const VisitorKind& assumed) {
          return std::abs(reach(assumed.player) - reach(kind.player));
        });
    auto place = static_cast<std::size_t>(nearest - settings.crowd.begin());
    if (std::ranges::count(places, place) > 0) {
      place = crowd.size();
      crowd.emplace_back(*nearest).name = fmt::format("kind {}", crowd.size() + 1);
    }
    places.push_back(place);
    VisitorKind& merged = crowd[place];
    merged.player = kind.player;

    // The ledger shows shares of games. Those who pay and come back play more than their share.
    const double wins = playbook.odds(settings.rules, kind.player).win_chance;
    const double again = wins * merged.again_after_win + (1 - wins) * merged.again_after_loss;
    total += merged.share = kind.share * (1 - again) / share_who_pay(merged, settings);
  }
  for (VisitorKind& kind : crowd) kind.share = std::round(kind.share / total * 1000) / 1000;
  return crowd;
}

/// The traffic at which the model plays as many games as the ledger shows. Nothing where the
/// screen was never idle, since any larger crowd would have looked the same.
std::optional<double> visitors_behind(double games_an_hour, Scenario scenario,
                                      const Playbook& playbook, const Run& run) {
  scenario.settings.fair.hours = 4;
  const auto played = [&](double visitors) {
    scenario.settings.fair.visitors_per_hour = visitors;
    return simulate_days(scenario, playbook, scenario.days_for(100'000), run).mean_games() / 4;
  };
  Interval visitors{0.01, 10'000};
  if (games_an_hour > 0.97 * played(visitors.high)) return std::nullopt;
  while (visitors.high > 1.005 * visitors.low) {
    const double middle = std::sqrt(visitors.low * visitors.high);
    (played(middle) < games_an_hour ? visitors.low : visitors.high) = middle;
  }
  return std::max(0.1, std::round(visitors.high * 10) / 10);
}

void add_crowd(Answer& answer, const std::vector<FittedKind>& fitted, const Crowd& crowd,
               const std::vector<std::size_t>& places) {
  Table table{.head = {"Kind", "Share of games", "Sight", "Slip"}};
  for (std::size_t i = 0; i < fitted.size(); ++i) {
    const FittedKind& kind = fitted[i];
    table.rows.push_back(
        {crowd[places[i]].name,
         fmt::format("{} ({})", percent(kind.share, 0), percent(kind.share_interval, 0)),
         fmt::format("{} ({} to {})", sight_text(kind.player.sight), kind.sight_interval.low,
                     sight_text(kind.sight_interval.high)),
         fmt::format("{:.2f} ({:.2f} to {:.2f})", kind.player.slip, kind.slip_interval.low,
                     kind.slip_interval.high)});
    answer.figures["rows"].push_back(
        {{"name", crowd[places[i]].name},
         {"share", kind.share},
         {"share_interval", interval_json(kind.share_interval)},
         {"sight", sight_json(kind.player.sight)},
         {"sight_interval", {kind.sight_interval.low, sight_json(kind.sight_interval.high)}},
         {"slip", kind.player.slip},
         {"slip_interval", interval_json(kind.slip_interval)}});
  }
  answer.add(
      table,
      Paragraph{
          "In brackets are 95% intervals. A move tells of skill only while the game can still "
          "be won, so a short sight is measured well only at a booth with lifelines."});
}

void add_pace(Answer& answer, const Ratio& pace) {
  answer.figures["move_s"] = pace.value();
  answer.figures["move_s_interval"] = interval_json(pace.interval());
  answer.add(
      Paragraph{fmt::format("A move, with the house's reply, takes {:.1f} s ({:.1f} to {:.1f}).",
                            pace.value(), pace.interval().low, pace.interval().high)});
}

void add_traffic(Answer& answer, const std::map<Money, Ratio>& traffic, const Currency& currency) {
  if (traffic.empty())
    return answer.add(Paragraph{"Too few games followed one another to measure games an hour."});
  Table table{.head = {"Price", "Games an hour", "95% interval", "Hours seen"}};
  for (const auto& [price, seen] : traffic) {
    const Interval interval = seen.interval();
    table.rows.push_back({currency.format(price), fmt::format("{:.1f}", seen.value()),
                          fmt::format("{:.1f} to {:.1f}", interval.low, interval.high),
                          fmt::format("{:.1f}", seen.bottom())});
    answer.figures["traffic"].push_back({{"price", price.in_units()},
                                         {"games_an_hour", seen.value()},
                                         {"interval", interval_json(interval)}});
  }
  answer.add(
      table,
      Paragraph{
          traffic.size() == 1
              ? "The ledger has one price, so it says nothing about what people would pay. "
                "That stays an assumption."
              : "The prices were charged at different times, so the crowd may have differed as "
                "much as the price. What people would pay stays an assumption."});
}

}  // namespace

Answer fit_command(const BoothFolder& folder, const Settings& settings, bool apply,
                   const Run& run) {
  Evidence evidence = gather_evidence(LedgerReader(folder.ledger()), settings.rules.kind);
  const Count telling = evidence.telling_games();
  Answer answer{.title = "Last Cup: the crowd",
                .figures = {{"games", evidence.games.size()},
                            {"enough_data", telling >= kFewestTellingGames}}};
  answer.add(Heading{"The crowd, from the ledger"},
             Paragraph{fmt::format("From {}, of which {} gave the player a real choice.",
                                   counted(std::ssize(evidence.games), "game"), grouped(telling))});
  if (telling < kFewestTellingGames) {
    answer.failure =
        fmt::format("That is too little data: a fit needs {} such games.", kFewestTellingGames);
    return answer;
  }

  const std::vector<FittedKind> fitted = fit_crowd(evidence, run);
  std::map<Money, Ratio>& traffic = evidence.games_an_hour;
  std::erase_if(traffic, [](const auto& entry) {
    return entry.second.games() < kFewestGaps || entry.second.bottom() == 0;
  });
  const auto busiest =
      std::ranges::max_element(traffic, {}, [](const auto& entry) { return entry.second.games(); });
  Scenario seen{settings};
  if (!traffic.empty()) seen.settings.money.ticket_price = busiest->first;
  const Playbook playbook;
  std::vector<std::size_t> places;
  seen.settings.crowd = merged_crowd(fitted, seen.settings, playbook, places);
  add_crowd(answer, fitted, seen.settings.crowd, places);
  if (const Ratio pace = evidence.seconds_a_move(); pace.bottom() > 0) {
    add_pace(answer, pace);
    for (VisitorKind& kind : seen.settings.crowd)
      kind.move_s = std::min(to_hundredths(pace.value()), 600.0);
  }
  add_traffic(answer, traffic, settings.money.currency);

  std::vector<Edit> edits = edits_for(seen.settings.crowd, settings.crowd);
  if (!traffic.empty()) {
    const std::optional<double> visitors =
        visitors_behind(busiest->second.value(), seen, playbook, run);
    answer.figures["visitors_per_hour"] = visitors ? Json(*visitors) : Json();
    if (visitors) edits.push_back({"fair.visitors_per_hour", toml_value(*visitors)});
    answer.add(Paragraph{
        visitors ? fmt::format("With the assumed habits, that is {} visitors an hour.", *visitors)
                 : "The screen was hardly ever idle, so the number of visitors cannot be told."});
  }
  sign_off(answer, run);
  if (apply && !answer.failure) {
    save_settings(folder, edits);
    answer.add(Paragraph{
        fmt::format("Saved in {}. Now run `lastcup-sim price`.", folder.settings().string())});
  }
  return answer;
}

}  // namespace lastcup
