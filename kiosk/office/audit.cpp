#include "office/audit.hpp"

#include "office/deal_census.hpp"
#include "office/referee.hpp"

namespace lastcup {
namespace {

class FoulPlay : public Failure {
 public:
  using Failure::Failure;
};

}  // namespace

Answer audit_command(const LedgerReader& ledger, const Job& job) {
  DealCensus deals;
  Count entries = 0;
  Count games = 0;
  const auto witness = [&](const Books& books, const Entry& entry) {
    if (const auto foul = foul_in(books, entry, ledger))
      throw FoulPlay("Entry {}, at game {}: {} The replay stops there.", books.entries + 1,
                     books.last_game(), *foul);
    if (const auto* dealt = std::get_if<Dealt>(&entry))
      deals.add(dealt->ladder[0].rules, dealt->position, dealt->starter);
    if (const auto* rung = std::get_if<RungDealt>(&entry))
      deals.add(books.match->dealt.ladder[books.match->rounds.size()].rules, rung->position,
                rung->starter);
    ++entries;
    games += std::holds_alternative<Finished>(entry);
  };
  std::vector<std::string> faults;
  try {
    const Findings findings = ledger.examine(job, witness);
    faults = findings.damage;
    faults.insert(faults.end(), findings.stale.begin(), findings.stale.end());
  } catch (const FoulPlay& foul) {
    faults.emplace_back(foul.what());
  }
  const std::optional<double> fairness = deals.fairness();
  if (fairness && *fairness < DealCensus::kAlarmLevel)
    faults.push_back(fmt::format("The deals do not look uniform (p = {:.1e}).", *fairness));

  Answer answer{.title = "Last Cup: audit",
                .figures = {{"ok", faults.empty()},
                            {"entries", entries},
                            {"games", games},
                            {"deal_p_value", fairness ? Json(*fairness) : Json()},
                            {"faults", faults}}};
  answer.add(Heading{"Audit"},
             Table{.rows = {{"Entries replayed", grouped(entries)},
                            {"Games", grouped(games)},
                            {"Deals look uniform",
                             fairness ? fmt::format("p = {:.3g}", *fairness) : "too few",
                             fmt::format("the alarm is below {}", DealCensus::kAlarmLevel)}}});
  for (const std::string& fault : faults) answer.add(Paragraph{"FAULT: " + fault});
  if (faults.empty() && entries == 0)
    answer.add(Paragraph{fmt::format("There is nothing to audit: no booth has traded in {}.",
                                     ledger.file().parent_path().string())});
  else if (faults.empty())
    answer.add(
        Paragraph{"The books are sound: no entry was altered or deleted, every move was legal, the "
                  "house never gave up a win, and the money and the stored totals balance."});
  else
    answer.failure = "The audit found faults.";
  return answer;
}

}  // namespace lastcup
