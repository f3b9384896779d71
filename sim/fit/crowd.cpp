#include "fit/crowd.hpp"

#include <algorithm>
#include <cmath>

#include "day/model.hpp"

namespace lastcup {
namespace {

/// How much nearer a default kind's chance of winning must be, for it to beat the booth's own.
constexpr double kOwnKindsLead = 0.15;

/// The assumed kind that a fitted one takes after.
struct Resemblance {
  std::size_t fitted = 0;
  double gap = HUGE_VAL;  // between their chances of winning
  VisitorKind kind;
  std::optional<std::size_t> place;  // in the booth's crowd
};

/// A default kind's name and habits stand for its skill, whatever an earlier fit saved under them.
Player skill_meant_by(const VisitorKind& kind) {
  for (const VisitorKind& usual : default_crowd())
    if (usual.name == kind.name && usual.again_after_win == kind.again_after_win &&
        usual.again_after_loss == kind.again_after_loss)
      return usual.player;
  return kind.player;
}

Resemblance resemblance_of(const Player& player, const Settings& settings,
                           const Playbook& playbook) {
  const double wins = playbook.odds(settings.ladder[0].rules, player).win_chance;
  Resemblance nearest;
  const auto consider = [&](const VisitorKind& kind, std::optional<std::size_t> place) {
    const double theirs = playbook.odds(settings.ladder[0].rules, skill_meant_by(kind)).win_chance;
    const double gap = std::abs(theirs - wins) + (place ? 0 : kOwnKindsLead);
    if (gap < nearest.gap) nearest = {.gap = gap, .kind = kind, .place = place};
  };
  for (std::size_t i = 0; i < settings.crowd.size(); ++i) consider(settings.crowd[i], i);
  for (const VisitorKind& kind : default_crowd()) consider(kind, std::nullopt);
  return nearest;
}

/// "casual", or else "casual 2".
std::string unused_name(const std::string& name, const Crowd& crowd) {
  std::string unused = name;
  for (int number = 2; std::ranges::count(crowd, unused, &VisitorKind::name) > 0; ++number)
    unused = fmt::format("{:.70} {}", name, number);
  return unused;
}

}  // namespace

MergedCrowd merged_crowd(const std::vector<FittedKind>& fitted, const Settings& settings,
                         const Playbook& playbook) {
  std::vector<Resemblance> resemblances;
  for (std::size_t i = 0; i < fitted.size(); ++i)
    resemblances.emplace_back(resemblance_of(fitted[i].player, settings, playbook)).fitted = i;
  // Where two take after the same kind, the nearer gets its place.
  std::ranges::stable_sort(resemblances, {}, &Resemblance::gap);

  Crowd crowd = settings.crowd;
  for (VisitorKind& kind : crowd) kind.share = 0;
  std::vector<std::size_t> places(fitted.size(), SIZE_MAX);
  double total = 0;
  for (Resemblance& like : resemblances) {
    if (!like.place || std::ranges::count(places, *like.place) > 0) {
      like.place = crowd.size();
      like.kind.name = unused_name(like.kind.name, crowd);
      crowd.push_back(like.kind);
    }
    places[like.fitted] = *like.place;
    VisitorKind& kind = crowd[*like.place];
    kind.player = fitted[like.fitted].player;

    // The ledger shows shares of games. Those who pay and come back play more than their share.
    const double wins = playbook.odds(settings.ladder[0].rules, kind.player).win_chance;
    const double again = wins * kind.again_after_win + (1 - wins) * kind.again_after_loss;
    total += kind.share = fitted[like.fitted].share * (1 - again) / games_a_visitor(kind, settings);
  }
  for (VisitorKind& kind : crowd) kind.share = std::round(kind.share / total * 1000) / 1000;
  return {crowd, places};
}

}  // namespace lastcup
