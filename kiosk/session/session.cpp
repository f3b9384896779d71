#include "session/session.hpp"

#include <utility>

#include "base/errors.hpp"
#include "booth/offer.hpp"
#include "odds/chain.hpp"
#include "odds/perfect.hpp"
#include "office/backup.hpp"
#include "session/receipts.hpp"
#include "settings/file.hpp"

namespace lastcup {
namespace {

/// The largest deals take long enough to freeze the screen, and only the rules need them.
std::future<PostedOdds> odds_of(const Rules& rules) {
  return std::async(std::launch::async, [rules] {
    return PostedOdds{to_double(perfect_win_chance(rules)),
                      exact_odds(PositionGraph(rules), rules, beginner_at(rules.kind)).win_chance};
  });
}

Books books_fit_for(const Settings& settings, const BoothFolder& folder) {
  Books books = LedgerReader(folder.ledger()).books();
  if (const std::optional<std::string> objection = objection_to(settings, books))
    throw BadInput("{}", *objection);
  return books;
}

std::string back_up_and_tell(const BoothFolder& folder) {
  try {
    return fmt::format("Backed up as {}.", back_up_shift(folder).filename().string());
  } catch (const std::exception& error) {
    fmt::print(stderr, "The backup failed: {}\n", error.what());
    return fmt::format("The backup FAILED: {}", error.what());
  }
}

}  // namespace

Session::Session(BoothFolder folder, Settings settings, Draw draw)
    : folder_(std::move(folder)),
      lock_(folder_),
      books_(books_fit_for(settings, folder_)),
      booth_(books_, std::move(settings)),
      odds_(odds_of(booth_.settings().rules)),
      draw_(std::move(draw)),
      recorder_(folder_.ledger(), books_.entries),
      devices_(booth_.settings().devices) {}

std::optional<std::string> Session::fault() const {
  if (disk_fault_) return disk_fault_;
  // No game is sold that could not be paid out. One in progress is finished, for a claim code.
  const RelaySettings& relay = settings().devices.relay;
  if (!settings().is_paid() || (relay.prize == 0 && relay.consolation == 0) || books_.in_play())
    return std::nullopt;
  const std::optional<std::string> fault = devices_.relay_status()->fault;
  return fault ? std::optional("The prize dispenser: " + *fault) : std::nullopt;
}

std::vector<DeviceStatus> Session::device_statuses() const {
  std::vector<DeviceStatus> all = devices_.statuses();
  if (std::optional<DeviceStatus> keys = coin_keys_.status(settings(), now_.steady))
    all.insert(all.begin(), *keys);
  return all;
}

void Session::feel(const CoinSwitch& coin_switch) {
  if (const std::optional<Money> coin = coin_keys_.feel(coin_switch, settings(), now_.steady))
    send(CoinIn{*coin});
}

std::optional<std::string> Session::send(const Event& event) {
  // A coin or a prize that has dropped is a fact whatever the disk does. It waits in the queue.
  const bool has_happened = std::holds_alternative<CoinIn>(event) ||
                            std::holds_alternative<AcceptorPolled>(event) ||
                            std::holds_alternative<Vended>(event);
  if (disk_fault_ && !has_happened) return disk_fault_;
  Reply reply = booth_.handle(event, now_.wall);
  if (!reply.entries.empty()) recorder_.submit({std::move(reply.entries), now_.wall});
  return reply.refusal;
}

void Session::start_game() {
  // Until the last commit shows, a second press would be taken for a second game.
  if (booth_.books().last_game() == books_.last_game() && !books_.in_play() && !fault())
    send(Start::drawn(settings().rules, draw_));
}

std::optional<std::string> Session::change_settings(const Settings& settings) {
  if (disk_fault_) return disk_fault_;
  // Tried on a copy first, so that booth.toml never holds what the booth refused.
  if (Reply trial = Booth(booth_).handle(ChangeSettings{settings}, now_.wall); trial.refusal)
    return trial.refusal;
  try {
    save_settings(folder_, edits_between(booth_.settings(), settings));
  } catch (const std::exception& error) {
    return error.what();
  }
  if (settings.rules != booth_.settings().rules) odds_ = odds_of(settings.rules);
  return send(ChangeSettings{settings});
}

std::string Session::backup_status() const {
  if (!backup_.valid()) return "";
  return backup_.wait_for(Millis(0)) == std::future_status::ready ? backup_.get() : "Backing up...";
}

void Session::act_on(const Entry& entry, const Texts& language) {
  const DeviceSettings& fitted = settings().devices;
  if (const auto* begun = std::get_if<VendBegun>(&entry))
    devices_.pulse(fitted.relay.prize, begun->game);
  if (std::holds_alternative<Finished>(entry)) {
    const Match& match = *books_.match;
    if (match.outcome == Outcome::Lost && match.dealt.consolation)
      devices_.pulse(fitted.relay.consolation);

    if (match.prize_owed() && !match.vend_begun) devices_.print(voucher(match, language));
  }
  if (std::holds_alternative<ShiftClosed>(entry)) {
    if (!fitted.printer.port.empty()) devices_.print(shift_report(ledger(), settings().money));
    backup_ = std::async(std::launch::async, back_up_and_tell, folder_);
  }
}

std::vector<Entry> Session::catch_up(Moment now, const Texts& language) {
  now_ = now;
  if (std::optional<std::string> fault = recorder_.fault();
      fault != std::exchange(disk_fault_, fault))
    fmt::print(stderr, "{}\n", fault.value_or("The ledger can be written again."));
  for (const Event& event : devices_.take_events()) send(event);
  send(DispenserReady{settings().devices.relay.prize > 0 && devices_.relay_status()->works()});
  devices_.accept_coins(settings().money.payment == Payment::Coins && !fault() &&
                        !sold_out(books_, settings()));

  std::vector<Entry> news;
  for (const Batch& batch : recorder_.take_committed()) {
    // A batch is one fact: a win is acted on together with the vend that it began.
    for (const Entry& entry : batch.entries) post(books_, entry, batch.stamp);
    for (const Entry& entry : batch.entries) act_on(entry, language);
    news.insert(news.end(), batch.entries.begin(), batch.entries.end());
  }
  return news;
}

}  // namespace lastcup
