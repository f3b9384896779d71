#include "booth/booth.hpp"

#include <utility>

#include "booth/offer.hpp"
#include "odds/perfect.hpp"

namespace lastcup {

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
  const Rules& rules = settings_.rules;
  const std::optional<Admission> admission = next_admission(books_, settings_);
  if (books_.in_play()) return Reason::GameInProgress;
  if (sold_out(books_, settings_)) return Reason::NoPrizeLeft;
  if (!admission) return Reason::CreditShort;
  if (!game_of(rules.kind).could_deal(rules, start.deal)) return Reason::ForeignDeal;

  Dealt dealt{.game = books_.last_game() + 1,
              .rules = rules,
              .admission = *admission,
              .perfect_chance = to_double(perfect_win_chance(rules)),
              .perfect_chance_with_these_piles =
                  to_double(perfect_win_chance(rules, static_cast<int>(start.deal.size()))),
              .position = start.deal,
              .starter = start.starter};
  if (admission != Admission::Free) {
    dealt.prize = settings_.prize;
    dealt.claim_code = start.claim_code;
  }
  if (admission == Admission::Paid) {
    dealt.price = settings_.money.ticket_price;
    dealt.consolation = settings_.consolation_on_offer();
  }
  open_for_business();
  record(std::move(dealt));
  resumed_ = false;
  thinking_ = {};
  let_the_house_answer();
  return {};
}

Verdict Booth::on(const ChooseStarter& choice) {
  if (!books_.in_play() || books_.match->starter) return Reason::StarterIsSet;
  record(StarterChosen{choice.starter});
  resumed_ = false;
  let_the_house_answer();
  return {};
}

Verdict Booth::on(const Play& play) {
  if (!books_.in_play() || !books_.match->starter) return Reason::NoMoveDue;
  const Match& match = *books_.match;
  if (!match.game().is_legal(match.position, play.move)) return Reason::IllegalMove;

  const bool blunder = match.winnable() && !match.game().wins(match.position, play.move);
  if (blunder && match.held_back) return Reason::IgnoresLifeline;
  resumed_ = false;
  if (blunder && match.lifelines > 0) {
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
  if (!match.starter) return;
  if (match.turn() == Side::House)
    if (const std::optional<Move> move = match.game().house_move(match.position))
      record(Moved{Side::House, *move});
  if (match.game().is_over(match.position))
    record(Finished{match.turn() == Side::House ? Outcome::Won : Outcome::Lost});
  if (match.prize_owed() && dispenser_ready_) record(VendBegun{match.dealt.game});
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
    if (time_left() <= Millis()) record(Finished{Outcome::WalkedAway});
  } else if (books_.credit > Money() && settings_.is_paid() && !sold_out(books_, settings_)) {
    // Credit that could not have been spent was not abandoned.
    untouched_ += waited.time;
    if (untouched_ >= settings_.money.credit_timeout) record(CreditExpired{books_.credit});
  }
  return {};
}

}  // namespace lastcup
