// What booth.toml holds. The values here are the defaults.
#pragma once

#include <chrono>

#include "games/rules.hpp"
#include "money/currency.hpp"
#include "money/item.hpp"
#include "money/ladder.hpp"
#include "money/tariff.hpp"
#include "odds/player.hpp"
#include "odds/statistics.hpp"
#include "settings/devices.hpp"

namespace lastcup {

enum class Payment { Free, Trust, Attendant, Coins };
constexpr auto names_of(Payment) {
  return std::to_array<std::string_view>({"free", "trust", "attendant", "coins"});
}

struct MoneySettings {
  Payment payment = Payment::Free;
  Currency currency;
  Money ticket_price = Money::cents(100);
  std::vector<Bundle> bundles;
  Money smallest_coin = Money::cents(25);
  std::string token;  // the name of the fair's own ticket, or empty
  bool allow_price_below_floor = false;
  std::chrono::seconds credit_timeout{600};

  Tariff tariff() const { return {ticket_price, bundles}; }
  /// Whether somebody stands by and takes the money.
  bool has_attendant() const { return payment == Payment::Trust || payment == Payment::Attendant; }
  /// A coin slot gives no change, and nor does a paper ticket.
  Money price_step() const {
    return payment == Payment::Coins || !token.empty() ? smallest_coin : currency.minor_unit();
  }
  bool operator==(const MoneySettings&) const = default;
};

struct KioskSettings {
  std::string language = "en";
  int volume = 80;
  bool review = true;
  int low_stock = 5;
  int wins_in_a_row = 3;  // after which the attendant is called; 0 for never

  std::string monitor;  // as the display names it; empty for the one with a touch panel
  int rotation = 0;     // of the picture, clockwise, in degrees
  bool unattended = false;

  bool operator==(const KioskSettings&) const = default;
};

/// The attendant's button, as the console pairs it.
struct ButtonSettings {
  std::string device;  // empty if there is none
  int key = 0;

  bool operator==(const ButtonSettings&) const = default;
};

struct FairSettings {
  double hours = 4;
  double visitors_per_hour = 90;
  Money fixed_cost;
  Money
      pays;  // the price that half of the visitors would pay; 0 leaves it to the simulator's guess
  int queue = 8;  // the most who wait
  double patience_s = 180;
  double changeover_s = 12;
  /// The share who pay is 1 / (1 + (price / pays) ^ price_sensitivity).
  double price_sensitivity = 3;
  double bundle_share = 0.25;  // of those who pay, who take a bundle if there is one
  double wristband_share = 0;  // of the visitors

  Count visitors() const;
  bool operator==(const FairSettings&) const = default;
};

struct VisitorKind {
  std::string name = "casual";
  double share = 1;  // the crowd's shares add up to 1
  Player player{.sight = 6, .slip = 0.05};
  Money pays;  // for this kind, in place of the fair's; or 0
  double again_after_win = 0.3;
  double again_after_loss = 0.15;
  double move_s = 3;  // with the house's reply

  bool operator==(const VisitorKind&) const = default;
};

using Crowd = std::vector<VisitorKind>;

/// An assumption, not a measurement.
Crowd default_crowd();

struct Settings {
  /// The first rung always has a prize.
  Ladder ladder{{{}, Item{"Plush toy", Money::cents(100)}}};
  std::chrono::seconds idle_timeout{60};
  MoneySettings money;
  Item consolation{"Sticker", Money::cents(5)};
  KioskSettings kiosk;
  ButtonSettings button;
  DeviceSettings devices;
  FairSettings fair;
  Crowd crowd = default_crowd();

  bool is_paid() const { return money.payment != Payment::Free; }
  bool is_unattended() const;
  /// Nothing if there is none, or if nobody and nothing is there to hand it over.
  std::optional<Item> consolation_on_offer() const;
  Money consolation_cost() const { return consolation_on_offer().value_or(Item()).cost; }
  bool operator==(const Settings&) const = default;
};

}  // namespace lastcup
