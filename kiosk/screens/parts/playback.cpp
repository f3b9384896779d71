#include "screens/parts/playback.hpp"

#include <utility>

#include "ui/motion.hpp"

namespace lastcup {

void Playback::jump_to(std::size_t moves, Millis now) {
  dealt_ = true;
  shown_ = moves;
  since_ = now;
  sounded_ = false;
}

TableView Playback::view(const Round& round, Millis now, std::vector<Cue>& cues) {
  const auto sound_once = [&](Cue cue) {
    if (!std::exchange(sounded_, true)) cues.push_back(cue);
  };
  if (!dealt_) {
    sound_once(Cue::Deal);
    if (now < kDealTime)
      return {.round = round, .dealing = in_seconds(now) / in_seconds(kDealTime)};
    jump_to(0, kDealTime);
  }
  while (shown_ < round.moves.size()) {
    if (std::exchange(resting_, false)) since_ = now;
    const bool house = round.mover(shown_) == Side::House;
    const Millis start = since_ + (house ? house_pause_ : player_pause_);
    const Millis end = start + (house ? kHouseMoveTime : kPlayerMoveTime);
    if (now < start) return {round, shown_};
    sound_once(house ? Cue::HouseTake : Cue::Take);
    if (now < end)
      return {
          .round = round,
          .moves_shown = shown_,
          .moving = std::max(0.001, progress(in_seconds(now), in_seconds(start), in_seconds(end)))};
    jump_to(shown_ + 1, end);
  }
  resting_ = true;
  return {round, shown_};
}

std::optional<Millis> Playback::at_rest(const Round& round, Millis now) const {
  if (!dealt_ || shown_ < round.moves.size()) return std::nullopt;
  return now - since_;
}

Mood Playback::mood(const TableView& view) {
  if (view.dealing < 1 || view.moves_shown == view.round.moves.size()) return Mood::Idle;
  if (view.round.mover(view.moves_shown) == Side::Player) return Mood::Idle;
  return view.moving > 0 ? Mood::Taking : Mood::Thinking;
}

}  // namespace lastcup
