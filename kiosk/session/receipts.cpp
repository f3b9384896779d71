#include "session/receipts.hpp"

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
                  {"Wins", grouped(totals.wins)},
                  {"Cash in", money.currency.format(totals.cash_in)},
                  {"Refunds", money.currency.format(totals.refunds)},
                  {"Prize cost", money.currency.format(totals.prize_cost)},
                  {"Profit", money.currency.format(totals.profit())},
                  {"Prizes owed", grouped(statement.owed)},
                  {"Float", in_till(shift.opening_float, money)},
                  {"Expected", in_till(shift.expected(), money)}};
  if (shift.counted) {
    receipt.push_back({"Counted", in_till(*shift.counted, money)});
    receipt.push_back({"Difference", over_or_short(*shift.counted - shift.expected(), money)});
  }
  if (totals.lost_coin_events > 0)
    receipt.push_back({"Lost coin events", grouped(totals.lost_coin_events)});
  return receipt;
}

Receipt test_page(const Settings& settings) {
  return {{.text = "Test page", .large = true},
          {"Left edge", "Right edge"},
          {"áéíóú ñ ü ç ¡ ¿ € £"},
          {settings.ladder[0].prize->name},
          {"This is not a voucher."}};
}

}  // namespace lastcup
