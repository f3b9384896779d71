// What stands on each rung of a ladder, as players are shown it.
#pragma once

#include "screens/screen.hpp"

namespace lastcup {

struct Step {
  /// A rung of a free booth holds glory. A bare one, or one whose prize is gone, only leads on.
  enum class Holds { Prize, Glory, Nothing, SoldOut };

  Holds holds = Holds::Nothing;
  std::string_view art;
  std::string name;
  std::optional<PostedOdds> odds;  // before paying
};

/// A child takes a picture for a promise, so a prize stays wrapped unless its name says what it is.
std::string_view art_of(const Item& prize, bool is_top);

/// Of the ladder that the next ticket buys, with the odds.
std::vector<Step> steps_on_offer(const Context& context);
std::vector<Step> steps_of(const Context& context, const Match& match);

/// The step whose prize or glory a player keeps for so many rungs won.
std::optional<std::size_t> step_kept(const Match& match, std::size_t won);

/// Whether the screens show a ladder. The offer does so even when only its first prize is left.
inline bool has_ladder(const Context& context) { return context.settings().ladder.size() > 1; }
inline bool is_a_climb(const Match& match) { return match.dealt.ladder.size() > 1; }

/// Rounded so as never to flatter the player's chances, and never to call a possible win hopeless.
std::string chance_in_words(const Context& context, double chance);

}  // namespace lastcup
