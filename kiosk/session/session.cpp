#include "session/session.hpp"

#include <utility>

#include "base/errors.hpp"
#include "booth/offer.hpp"
#include "odds/chain.hpp"
#include "odds/perfect.hpp"
#include "office/mending.hpp"
#include "settings/file.hpp"

namespace lastcup {
namespace {

/// The largest deals take long enough to freeze the screen, and only the rules need them.
std::future<std::vector<PostedOdds>> odds_of(const Ladder& ladder) {
  return std::async(std::launch::async, [ladder] {
    std::vector<PostedOdds> odds;
    PostedOdds below{1, 1};
    for (const auto& [rules, prize] : ladder) {
      below.perfect *= to_double(perfect_win_chance(rules));
      below.beginner *= exact_odds(PositionGraph(rules), rules, beginner_at(rules.kind)).win_chance;
      odds.push_back(below);
    }
    return odds;
  });
}

OpenedBooks books_fit_for(const Settings& settings, const BoothFolder& folder) {
  OpenedBooks opened = open_books(folder);
  if (const std::optional<Objection> objection = objection_to(settings, opened.books))
    throw BadInput("{}", objection->for_the_file());
  return opened;
}

}  // namespace

Session::Session(BoothFolder folder, Settings settings, Draw draw)
    : folder_(std::move(folder)),
      lock_(folder_),
      opened_(books_fit_for(settings, folder_)),
      books_(opened_.books),
      booth_(books_, std::move(settings)),
      odds_(odds_of(booth_.settings().ladder)),
      draw_(std::move(draw)),
      recorder_(folder_.ledger(), books_.entries),
      effects_(folder_.ledger(), booth_.settings()) {}

std::optional<std::string> Session::fault() const {
  if (disk_fault_) return disk_fault_;
  // No game is sold that could not be paid out. One in progress is finished, for a claim code.
  const RelaySettings& relay = settings().devices.relay;
  if (!settings().is_paid() || (!relay.drops_prizes() && relay.consolation == 0) ||
      books_.in_play())
    return std::nullopt;
  const std::optional<std::string> fault = effects_.devices().relay_status()->fault;
  return fault ? std::optional("The prize dispenser: " + *fault) : std::nullopt;
}

std::vector<DeviceStatus> Session::device_statuses() const {
  std::vector<DeviceStatus> all = effects_.devices().statuses();
  if (std::optional<DeviceStatus> keys = coin_keys_.status(settings(), now_.steady))
    all.insert(all.begin(), *keys);
  return all;
}

void Session::feel(const SwitchEdge& edge) {
  if (const std::optional<Money> coin = coin_keys_.feel(edge, settings(), now_.steady))
    send(CoinIn{*coin});
}

Settings Session::saved_settings(const std::vector<Edit>& edits) const {
  Settings saved = load_settings(folder_, edits);
  saved.devices = settings().devices;
  return saved;
}

bool Session::is_on_show(GameNumber game) const {
  const auto stage_of = [](const Books& books) {
    const Round round = books.match ? books.match->round() : Round();
    return std::tuple(books.last_game(), books.in_play(),
                      books.match ? books.match->rounds.size() : 0, round.starter,
                      round.moves.size(), round.lifelines);
  };
  return game == books_.last_game() && stage_of(books_) == stage_of(booth_.books());
}

void Session::recall_the_game_of(const Event& event) {
  std::visit(
      [this](const auto& each) {
        if constexpr (requires { each.game; })
          if (each.game < books_.last_game())
            if (const std::optional<Match> match = ledger().match(each.game)) booth_.recall(*match);
      },
      event);
}

Verdict Session::send(const Event& event) {
  // A coin or a prize that has dropped is a fact whatever the disk does. It waits in the queue.
  const bool has_happened =
      std::holds_alternative<CoinIn>(event) || std::holds_alternative<AcceptorPolled>(event) ||
      std::holds_alternative<Vended>(event) || std::holds_alternative<Restarted>(event);
  if (disk_fault_ && !has_happened) return Refusal(Reason::OutOfOrder, *disk_fault_);
  try {
    recall_the_game_of(event);
  } catch (const Failure& error) {
    return Refusal(Reason::OutOfOrder, error.what());
  }
  Reply reply = booth_.handle(event, now_.wall);
  if (!reply.entries.empty()) recorder_.submit({std::move(reply.entries), reply.stamp});
  return reply.refusal;
}

Verdict Session::start_game() {
  if (fault()) return Refusal(Reason::OutOfOrder, *fault());
  if (books_.in_play()) return Reason::GameInProgress;
  return send(Start::drawn(settings().ladder[0].rules, draw_));
}

Verdict Session::go_on() {
  if (!books_.match || !books_.match->between_rungs()) return Reason::NoRungWon;
  const Match& match = *books_.match;
  return send(GoOn::drawn(match.dealt.ladder.at(match.rounds.size()).rules, draw_));
}

Verdict Session::change_settings(const Settings& before, const Settings& after) try {
  if (disk_fault_) return Refusal(Reason::OutOfOrder, *disk_fault_);
  const std::vector<Edit> edits = edits_between(before, after);
  const ChangeSettings change{saved_settings(edits)};
  // Tried on a copy first, so that booth.toml never holds what the booth would refuse.
  if (Reply trial = Booth(booth_).handle(change, now_.wall); trial.refusal) return trial.refusal;
  save_settings(folder_, edits);
  if (change.settings.ladder != settings().ladder) odds_ = odds_of(change.settings.ladder);
  return send(change);
} catch (const std::exception& error) {
  return Refusal(Reason::BadSettings, error.what());
}

Verdict Session::run_errand(const DeviceErrand& errand) {
  effects_.run(errand);
  return {};
}

Upkeep Session::upkeep() const {
  Upkeep upkeep = recorder_.upkeep();
  if (!upkeep.mended) upkeep.mended = opened_.mended;
  return upkeep;
}

std::vector<Entry> Session::catch_up(Moment now, const Texts& language) {
  now_ = now;
  if (std::optional<std::string> fault = recorder_.fault();
      fault != std::exchange(disk_fault_, fault))
    fmt::print(stderr, "{}\n", fault.value_or("The ledger can be written again."));
  if (const Upkeep now_kept = upkeep();
      now_kept.mended && now_kept.repairs != std::exchange(repairs_told_, now_kept.repairs))
    fmt::print(stderr, "{} It has been mended, and nothing is lost.\n", *now_kept.mended);
  if (!std::exchange(has_started_, true)) send(Restarted{});
  for (const Event& event : effects_.take_events()) send(event);
  effects_.speak(language);
  effects_.welcome_coins(settings().money.payment == Payment::Coins && has_monitor_ && !fault() &&
                         !books_.paused && !sold_out(books_, settings()));

  std::vector<Entry> news;
  for (const Batch& batch : recorder_.take_committed()) {
    // A batch is one fact: a win is acted on together with the vend that it began.
    for (const Entry& entry : batch.entries) post(books_, entry, batch.stamp);
    for (const Entry& entry : batch.entries) {
      keeper_.follow(entry);
      effects_.follow(entry, books_);
    }
    news.insert(news.end(), batch.entries.begin(), batch.entries.end());
  }
  if (!committing()) booth_.forget_the_past();
  return news;
}

}  // namespace lastcup
