#include "screens/visitor.hpp"

#include <algorithm>

#include "booth/offer.hpp"

namespace lastcup {
namespace {

constexpr Millis kApproachTime{2000};
constexpr Millis kDragTime{300};

bool shows(const Kiosk& kiosk, std::string_view prefix) {
  return std::ranges::any_of(kiosk.targets(),
                             [&](const Target& target) { return target.id.starts_with(prefix); });
}

}  // namespace

std::string step_towards(const Kiosk& kiosk, Move move) {
  std::string confirm = fmt::format("confirm {} {}", move.pile, move.count);
  if (std::ranges::count(kiosk.targets(), confirm, &Target::id) > 0) return confirm;
  if (!shows(kiosk, fmt::format("confirm {} ", move.pile)))
    return fmt::format("pile {}", move.pile);
  return shows(kiosk, "next split") ? "next split" : fmt::format("count {}", move.count);
}

Sweep sweep_for(const Kiosk& kiosk, const Round& round, Move move) {
  const Fingers none;
  Ui ui{kiosk.canvas(), {}, none};
  return board_of(round.rules.kind).sweep_for(set_stage(ui), {round, round.moves.size()}, move);
}

std::vector<Input> tap_on(const Kiosk& kiosk, std::string_view id) {
  const auto target = std::ranges::find(kiosk.targets(), id, &Target::id);
  if (target == kiosk.targets().end()) return {};
  return {Touch{Touch::Phase::Down, 1, target->box.centre()},
          Touch{Touch::Phase::Up, 1, target->box.centre()}};
}

std::vector<Input> Visitors::act(Kiosk& kiosk, Millis now, bool queueing) {
  const Screen& screen = *kiosk.screen();
  if (kiosk.context().session.committing()) return {};
  if (screen.id() == ScreenId::Play) return play(kiosk, now);
  if (screen.age < kApproachTime) return {};
  if (screen.id() == ScreenId::Attract) return queueing ? step_up(kiosk) : std::vector<Input>();
  if (screen.id() == ScreenId::Rules) return tap_on(kiosk, "back");
  if (screen.id() == ScreenId::Climb) return tap_on(kiosk, "go on");
  // The first of them is curious, so that a short demo shows every screen.
  if (screen.id() == ScreenId::Loss && kiosk.context().books().totals.consolations == 1 &&
      shows(kiosk, "review"))
    return tap_on(kiosk, "review");
  return manner_ == Manner::Brisk ? tap_on(kiosk, "done") : std::vector<Input>();
}

std::vector<Input> Visitors::step_up(Kiosk& kiosk) {
  const Context& context = kiosk.context();
  if (!next_admission(context.books(), context.settings())) {
    const MoneySettings& money = context.settings().money;
    const Count coins = (money.ticket_price - context.books().loose_credit()) / money.smallest_coin;
    std::vector<Input> presses;
    for (Count coin = 0; coin < std::clamp<Count>(coins, 1, 100); ++coin)
      for (const SwitchEdge& edge : slot_.pulse()) presses.emplace_back(edge);
    return presses;
  }
  double left = 1;
  for (const VisitorKind& kind : crowd_) {
    player_ = kind.player;
    if (happens(kind.share / left, draw_)) break;
    left -= kind.share;
  }
  return tap_on(kiosk, "play");
}

std::vector<Input> Visitors::play(Kiosk& kiosk, Millis now) {
  const Round& round = kiosk.context().books().match->round();
  const Game& game = round.game();
  if (!shows(kiosk, round.starter ? "pile" : "play.")) {
    intent_.reset();
    turn_began_.reset();
    grabbed_at_.reset();
    return {};
  }
  turn_began_ = turn_began_.value_or(now);
  const Millis thought = now - *turn_began_;
  if (thought < thinking_ / 2) return {};
  if (!round.starter)
    return tap_on(kiosk, fmt::format("play.{}_starts", name_of(choose_starter(
                                                           player_, game, round.position, draw_))));

  if (round.held_back && intent_ == round.held_back) intent_.reset();
  if (!intent_)
    intent_ = round.held_back ? any_of(game.winning_moves(round.position), draw_)
                              : choose_move(player_, game, round.position, draw_);
  if (manner_ == Manner::Brisk)
    return thought < thinking_ ? std::vector<Input>()
                               : drag(sweep_for(kiosk, round, *intent_), now);
  const std::string step = step_towards(kiosk, *intent_);
  return step.starts_with("confirm") && thought < thinking_ ? std::vector<Input>()
                                                            : tap_on(kiosk, step);
}

std::vector<Input> Visitors::drag(const Sweep& sweep, Millis now) {
  if (!grabbed_at_) {
    grabbed_at_ = now;
    return {Touch{Touch::Phase::Down, 1, sweep.from}};
  }
  if (now - *grabbed_at_ < kDragTime) return {Touch{Touch::Phase::Move, 1, sweep.to}};
  grabbed_at_.reset();
  turn_began_.reset();  // after a lifeline they think again
  return {Touch{Touch::Phase::Up, 1, sweep.to}};
}

}  // namespace lastcup
