#include "fit/evidence.hpp"

#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <cmath>

#include "base/overloaded.hpp"

namespace lastcup {
namespace {

/// A longer gap is a booth that was shut, not a lull.
constexpr std::chrono::minutes kLongestLull(30);

class Gatherer {
 public:
  explicit Gatherer(GameKind kind) : kind_(kind) {}

  void read(const Record& record) {
    note_the_price(record.entry);
    if (const auto* dealt = std::get_if<Dealt>(&record.entry)) begin_game(*dealt, record.stamp);
    if (std::holds_alternative<ShiftClosed>(record.entry)) {
      last_deal_.reset();
      ++shift_;
    }
    if (const auto* sold = std::get_if<Sold>(&record.entry);
        sold && sold->tender != Tender::Wristband) {
      ++evidence.sales;
      evidence.sales_of_several += sold->prices.size() > 1 ? 1 : 0;
    }
    if (books_.in_play() && books_.match->dealt.ladder.at(0).rules.kind == kind_)
      watch(record.entry, books_.match->round());
    post(books_, record.entry, record.stamp);
  }

  Evidence evidence;

 private:
  /// A game on a wristband or from a bundle belongs to the traffic at the price of a single one.
  void note_the_price(const Entry& entry) {
    std::visit(Overloaded{[&](const PriceSet& set) { price_ = set.price; },
                          [&](const Sold& sold) {
                            if (sold.tender != Tender::Wristband && !sold.prices.empty())
                              price_ = sold.prices.front();
                          },
                          [&](const Dealt& dealt) {
                            if (!dealt.ticket && dealt.admission != Admission::Complimentary)
                              price_ = dealt.price;
                          },
                          [](const auto&) {}},
               entry);
  }

  void begin_game(const Dealt& dealt, Stamp stamp) {
    if (dealt.ladder.at(0).rules.kind != kind_) return;
    evidence.games.emplace_back();
    const auto gap = stamp.utc - last_deal_.value_or(Stamp()).utc;
    if (price_ && last_deal_ && gap.count() >= 0 && gap <= kLongestLull &&
        dealt.admission != Admission::Complimentary)
      note_a_gap(*price_, static_cast<double>(gap.count()) / 3600);
    last_deal_ = stamp;
  }

  void note_a_gap(Money price, double hours) {
    evidence.games_an_hour[price].add(1, hours);
    if (price == Money()) return;
    std::vector<Trading>& trading = evidence.trading;
    if (trading.empty() || trading.back().shift != shift_ || trading.back().price != price)
      trading.push_back({shift_, price});
    ++trading.back().games;
    trading.back().hours += hours;
  }

  /// `round` is as it stood before the entry.
  void watch(const Entry& entry, const Round& round) {
    const Game& game = round.game();
    const auto weigh_move = [&](Move move) {
      // After a lifeline the winning moves are on show, so the next move tells nothing.
      if (round.held_back || !round.winnable()) return;
      const auto winning = std::ssize(game.winning_moves(round.position));
      note(round, 1 - share_of(winning, std::ssize(game.moves(round.position))),
           game.wins(round.position, move));
    };
    std::visit(
        Overloaded{
            [&](const StarterChosen& chosen) {
              note(round, 0.5, game.mover_wins(round.position) == (chosen.starter == Side::Player));
            },
            [&](const LifelineSpent& spent) { weigh_move(spent.held_back); },
            [&](const Moved& moved) {
              if (moved.side != Side::Player) return;
              weigh_move(moved.move);
              ++evidence.games.back().moves;
              evidence.games.back().seconds += std::chrono::duration<double>(moved.taken).count();
            },
            [](const auto&) {}},
        entry);
  }

  void note(const Round& round, double losing_share, bool right) {
    if (losing_share == 0) return;
    const Decision decision{round.game().longest_remainder(round.position), losing_share, right};
    const auto [place, is_new] = indices_.try_emplace(decision, indices_.size());
    if (is_new) evidence.decisions.push_back(decision);
    evidence.games.back().decisions.push_back(place->second);
  }

  GameKind kind_;
  Books books_;
  Count shift_ = 0;
  std::optional<Money> price_;
  std::optional<Stamp> last_deal_;
  std::map<Decision, std::size_t> indices_;
};

}  // namespace

void Ratio::add(double top, double bottom) {
  ++games_;
  top_ += top;
  bottom_ += bottom;
  top_squared_ += top * top;
  bottom_squared_ += bottom * bottom;
  product_ += top * bottom;
}

Interval Ratio::interval() const {
  const double squared_residuals =
      top_squared_ - 2 * value() * product_ + value() * value() * bottom_squared_;
  if (top_ == 0) return {0, 0};
  const auto freedom = static_cast<double>(std::max<Count>(games_ - 1, 1));
  const double relative_error =
      std::sqrt(std::max(squared_residuals, 0.0) * (freedom + 1) / freedom) / top_;
  const double factor =
      std::exp(quantile(boost::math::students_t(freedom), 0.975) * relative_error);
  return {value() / factor, value() * factor};
}

Ratio Evidence::seconds_a_move() const {
  Ratio pace;
  for (const GameEvidence& game : games) pace.add(game.seconds, game.moves);
  return pace;
}

int Evidence::longest_remainder() const {
  return decisions.empty() ? 0 : std::ranges::max(decisions).longest_remainder;
}

Count Evidence::telling_games() const {
  return std::ranges::count_if(games,
                               [](const GameEvidence& game) { return !game.decisions.empty(); });
}

Evidence gather_evidence(const LedgerReader& ledger, GameKind kind) {
  Gatherer gatherer(kind);
  const GameNumber first =
      std::max<GameNumber>(1, ledger.books().last_game() - Evidence::kMostGames + 1);
  ledger.for_each([&](const Record& record) { gatherer.read(record); },
                  ledger.sequence_of_deal(first).value_or(0));

  return gatherer.evidence;
}

}  // namespace lastcup
