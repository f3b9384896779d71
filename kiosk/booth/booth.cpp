#include "booth/booth.hpp"

#include <utility>

#include "booth/offer.hpp"
#include "odds/perfect.hpp"

namespace lastcup {
namespace {

/// A perfect player's chance of a prize, or on free play of the first rung.
double perfect_chance(const Ladder& ladder, std::optional<int> first_piles = {}) {
  Fraction chance = perfect_win_chance(ladder[0].rules, first_piles);
  const auto first_prize =
      std::ranges::find_if(ladder, [](const Rung& rung) { return rung.prize.has_value(); });
  if (first_prize != ladder.end())
    for (auto rung = ladder.begin() + 1; rung <= first_prize; ++rung)
      chance *= perfect_win_chance(rung->rules);
  return to_double(chance);
}

}  // namespace

Booth::Booth(Books books, Settings settings)
    : books_(std::move(books)), settings_(std::move(settings)), resumed_(books_.in_play()) {}

Reply Booth::handle(const Event& event, Stamp reading) {
  notice_a_mended_clock(reading);
  Verdict refusal = std::visit([this](const auto& each) { return on(each); }, event);
  if (!entries_.empty()) untouched_ = {};
  return {std::exchange(entries_, {}), stamp_, std::move(refusal)};
}

Millis Booth::time_left() const {
  const Millis patience = settings_.idle_timeout;
  return (resumed_ ? std::max(patience, kResumedPatience) : patience) - untouched_;
}

void Booth::record(Entry entry) {
  if (std::holds_alternative<Dealt>(entry) && books_.match)
    past_[books_.last_game()] = *books_.match;
  if (const auto* claimed = std::get_if<Claimed>(&entry); claimed && past_.contains(claimed->game))
    past_[claimed->game].claimed = true;
  if (const auto* voided = std::get_if<Voided>(&entry); voided && past_.contains(voided->game))
    past_[voided->game].voided = true;
  post(books_, entry, stamp_);
  entries_.push_back(std::move(entry));
}

Verdict Booth::on(const Start& start) {
  Offer offer = offer_of(books_, settings_);
  const std::optional<Admission> admission = next_admission(books_, settings_);
  if (books_.in_play()) return Reason::GameInProgress;
  if (books_.paused) return Reason::Paused;
  if (offer.ladder.empty()) return Reason::NoPrizeLeft;
  if (!admission) return Reason::CreditShort;
  const Rules& rules = offer.ladder[0].rules;
  if (!game_of(rules.kind).could_deal(rules, start.deal)) return Reason::ForeignDeal;

  Dealt dealt{.game = books_.last_game() + 1,
              .ladder = offer.ladder,
              .shelves = std::move(offer.shelves),
              .admission = *admission,
              .perfect_chance = perfect_chance(offer.ladder),
              .perfect_chance_with_these_piles =
                  perfect_chance(offer.ladder, static_cast<int>(start.deal.size())),
              .position = start.deal,
              .starter = start.starter};
  open_for_business();
  if (admission != Admission::Free) dealt.claim_code = start.claim_code;
  if (admission == Admission::Paid) {
    charge_for(dealt);
    dealt.consolation = offer.consolation;
  }
  begin_round(std::move(dealt));
  return {};
}

Verdict Booth::on(const GoOn& next) {
  if (!books_.match || !books_.match->between_rungs()) return Reason::NoRungWon;
  const Rules& rules = books_.match->dealt.ladder.at(books_.match->rounds.size()).rules;
  if (!game_of(rules.kind).could_deal(rules, next.deal)) return Reason::ForeignDeal;
  begin_round(RungDealt{next.deal, next.starter});
  return {};
}

Verdict Booth::on(const StopClimbing&) {
  if (!books_.match || !books_.match->between_rungs()) return Reason::NoRungWon;
  finish();
  return {};
}

void Booth::begin_round(Entry deal) {
  record(std::move(deal));
  resumed_ = false;
  thinking_ = {};
  let_the_house_answer();
}

Verdict Booth::on(const ChooseStarter& choice) {
  if (!books_.in_play() || books_.match->round().starter) return Reason::StarterIsSet;
  record(StarterChosen{choice.starter});
  resumed_ = false;
  let_the_house_answer();
  return {};
}

Verdict Booth::on(const Play& play) {
  if (!books_.in_play() || !books_.match->round().starter) return Reason::NoMoveDue;
  const Round& round = books_.match->round();
  if (!round.game().is_legal(round.position, play.move)) return Reason::IllegalMove;
  const bool blunder = round.winnable() && !round.game().wins(round.position, play.move);
  if (blunder && round.held_back) return Reason::IgnoresLifeline;

  resumed_ = false;
  if (blunder && round.lifelines > 0) {
    record(LifelineSpent{play.move});
    return {};
  }
  record(Moved{Side::Player, play.move, std::exchange(thinking_, {})});
  let_the_house_answer();
  return {};
}

/// The house moves in the same commit as the player, so a restart always finds the player to move.
void Booth::let_the_house_answer() {
  const Match& match = *books_.match;
  const Round& round = match.round();
  if (round.turn() == Side::House)
    if (const std::optional<Move> move = round.game().house_move(round.position))
      record(Moved{Side::House, *move});
  const bool may_go_on = round.is_won() && match.rounds.size() < match.dealt.ladder.size();
  if (round.is_over() && !may_go_on) finish();
}

/// However the climb ends, the player keeps what they have won.
void Booth::finish() {
  const Match& match = *books_.match;
  const bool for_glory = match.dealt.admission == Admission::Free;
  Outcome outcome =
      match.rungs_won() > 0 || match.round().is_over() ? Outcome::Lost : Outcome::WalkedAway;
  if (match.prize() || (for_glory && match.rungs_won() > 0)) outcome = Outcome::Won;
  record(Finished{outcome});
  if (!match.prize_owed()) return;
  if (dispenser_ready_ && relay_for(*match.prize(), settings_) > 0)
    record(VendBegun{match.dealt.game});
  else if (settings_.money.payment == Payment::Trust)
    record(Claimed{match.dealt.game, false, match.shelf()});
}

Verdict Booth::on(const ClearWin&) {
  if (books_.match && books_.match->prize_owed() && !books_.match->cleared) record(WinCleared{});
  return {};
}

Verdict Booth::on(const Touched&) {
  untouched_ = {};
  return {};
}

Verdict Booth::on(const Waited& waited) {
  thinking_ += waited.time;
  if (books_.in_play()) {
    untouched_ += waited.time;
    if (time_left() <= Millis()) finish();
  } else if (books_.has_credit() && settings_.is_paid() && !books_.paused &&
             !sold_out(books_, settings_)) {
    // Credit that could not have been spent was not abandoned.
    untouched_ += waited.time;
    if (untouched_ >= settings_.money.credit_timeout) record(CreditExpired{books_.credit});
  }
  return {};
}

}  // namespace lastcup
