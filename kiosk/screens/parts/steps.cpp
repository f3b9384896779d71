#include "screens/parts/steps.hpp"

#include <cctype>

#include "booth/offer.hpp"
#include "odds/posted_chance.hpp"

namespace lastcup {
namespace {

/// Whether a name holds one of the words that any language lists under `key`.
bool names_one_of(const std::string& name, const std::string& key) {
  std::string words = " ";
  for (const char each : name) {
    const auto byte = static_cast<unsigned char>(each);
    words += byte < 128 && !std::isalpha(byte) ? ' ' : static_cast<char>(std::tolower(byte));
  }
  words += ' ';
  for (const Texts& texts : Texts::all()) {
    const std::string listed = texts(key);
    for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + 1) {
      end = listed.find(' ', start);
      if (words.find(fmt::format(" {} ", listed.substr(start, end - start))) != std::string::npos)
        return true;
    }
  }
  return false;
}

std::vector<Step> steps_up(const Context& context, const Ladder& ladder, bool for_glory) {
  const Ladder& in_full = context.settings().ladder;
  std::vector<Step> steps;
  for (std::size_t rung = 0; rung < ladder.size(); ++rung) {
    const bool is_top = rung > 0 && rung + 1 == std::max(ladder.size(), in_full.size());
    const std::string level = context.say("climb.level", rung + 1);
    if (for_glory)
      steps.push_back({Step::Holds::Glory, is_top ? "trophy" : "star", level});
    else if (const std::optional<Item>& prize = ladder[rung].prize)
      steps.push_back({Step::Holds::Prize, art_of(*prize, is_top), prize->name});
    else if (rung < in_full.size() && in_full[rung].prize)
      steps.push_back(
          {Step::Holds::SoldOut, art_of(*in_full[rung].prize, is_top), context.say("climb.gone")});
    else
      steps.push_back({Step::Holds::Nothing, "icon_up", level});
  }
  return steps;
}

}  // namespace

std::string_view art_of(const Item& prize, bool is_top) {
  for (const std::string_view art : {"prize_sweet", "prize_trinket", "prize_bear", "prize_plush"})
    if (names_one_of(prize.name, fmt::format("pictures.{}", art))) return art;
  return is_top ? "prize_chest" : "prize";
}

std::vector<Step> steps_on_offer(const Context& context) {
  const Settings& settings = context.settings();
  std::vector<Step> steps =
      steps_up(context, offer_of(context.books(), settings).ladder, !settings.is_paid());
  for (std::size_t rung = 0; rung < steps.size(); ++rung)
    if (steps[rung].holds == Step::Holds::Prize || steps[rung].holds == Step::Holds::Glory)
      steps[rung].odds = context.session.odds().at(rung);
  return steps;
}

std::vector<Step> steps_of(const Context& context, const Match& match) {
  return steps_up(context, match.dealt.ladder, match.dealt.admission == Admission::Free);
}

std::optional<std::size_t> step_kept(const Match& match, std::size_t won) {
  if (match.dealt.admission == Admission::Free && won > 0) return won - 1;
  return paying_rung(match.dealt.ladder, won);
}

std::string chance_in_words(const Context& context, double chance) {
  if (chance == 0) return context.say("odds.never");
  const auto [form, number] = posted(chance);
  if (form == PostedChance::Form::UnderOneInAMillion) return context.say("odds.tiny");
  return context.say(form == PostedChance::Form::OneIn ? "odds.one_in" : "odds.in_100", number);
}

}  // namespace lastcup
