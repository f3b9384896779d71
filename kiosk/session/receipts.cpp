#include "session/receipts.hpp"

#include "office/prize_list.hpp"
#include "report/statement_views.hpp"
#include "report/till.hpp"

namespace lastcup {

std::string spaced_code(const Match& match) {
  std::string code = match.dealt.claim_code;
  return code.insert(code.size() / 2, " ");
}

Receipt voucher(const Match& match, const Texts& say) {
  return {{.text = say("result.win"), .large = true},
          {},
          {match.prize()->name},
          {},
          {.text = spaced_code(match), .large = true},
          {},
          {say("result.claim", match.dealt.game)},
          {clock_was_set(match.dealt_at) ? when(match.dealt_at) : ""}};
}

Receipt shift_report(const LedgerReader& ledger, const MoneySettings& money) {
  const Shift& shift = ledger.books().shift;
  Statement statement;
  statement.add(ledger, {.shift = shift.number});
  const Totals& totals = statement.totals;
  Receipt receipt{{.text = fmt::format("Shift {}", shift.number), .large = true},
                  {"Opened", when(shift.opened)},
                  {"Closed", shift.closed ? when(*shift.closed) : "not yet"},
                  {"Games", grouped(totals.games)},
                  {"Wins", grouped(totals.wins)}};
  const auto add_count = [&](const std::string& label, Count count) {
    receipt.push_back({label, grouped(count)});
  };
  const auto add_money = [&](const std::string& label, Money amount) {
    receipt.push_back({label, money.currency.format(amount)});
  };
  // A booth with one prize has it on the first shelf.
  if (totals.prizes != totals.prizes_1 || totals.rungs_played > totals.games)
    for (Shelf shelf = 0; shelf < kConsolationShelf; ++shelf)
      if (const Count won = totals.*Totals::kByShelf.at(shelf); won != 0)
        add_count(ledger.books().stock.at(shelf).name, won);
  if (totals.rungs_played > totals.games) add_count("Rungs played", totals.rungs_played);
  if (totals.wristband_games > 0) add_count("On wristbands", totals.wristband_games);
  add_money("Cash in", totals.cash_in - totals.card_in);
  if (totals.card_in != Money()) add_money("Card in", totals.card_in);
  add_money("Refunds", totals.refunds - totals.card_refunds);
  if (totals.card_refunds != Money()) add_money("Card refunds", totals.card_refunds);
  add_money("Prize cost", totals.prize_cost);
  add_money("Profit", totals.profit());
  add_count("Prizes owed", statement.owed);
  receipt.push_back({"Float", in_till(shift.opening_float, money)});
  for (const Handover& handover : shift.handovers) {
    receipt.push_back({"Handover " + when(handover.time, "%H:%M"),
                       over_or_short(handover.counted - handover.expected, money)});
    if (!handover.note.empty()) receipt.push_back({handover.note});
  }
  receipt.push_back({"Expected", in_till(shift.expected(), money)});
  if (shift.counted) {
    receipt.push_back({"Counted", in_till(*shift.counted, money)});
    receipt.push_back({"Difference", over_or_short(*shift.counted - shift.expected(), money)});
  }
  if (totals.lost_coin_events > 0) add_count("Lost coin events", totals.lost_coin_events);
  return receipt;
}

Receipt test_page(const Settings& settings) {
  return {{.text = "Test page", .large = true},
          {"Left edge", "Right edge"},
          {"áéíóú ñ ü ç ¡ ¿ € £"},
          {prize_names(settings.ladder)},
          {"This is not a voucher."}};
}

}  // namespace lastcup
