#pragma once

#include <optional>
#include <string>

namespace lastcup {

enum class Reason {
  // The booth's.
  GameInProgress,
  NoPrizeLeft,
  CreditShort,
  ForeignDeal,
  StarterIsSet,
  NoMoveDue,
  IllegalMove,
  IgnoresLifeline,
  TakesNoCoins,
  FreePlay,
  TooFewPrizes,
  NoSuchGame,
  AlreadyHandedOut,
  NoPrizeOwed,
  VendInDoubt,
  AlreadyVoid,
  GameStands,
  NoCredit,
  NeedsReason,
  NoShift,
  NotCounted,
  StrandsCredit,
  Paused,
  NoRungWon,
  TooManyGames,
  NoSaleToUndo,
  NoSuchPrize,
  PrizesAreWired,
  BadSettings,
  // The desk's.
  NotAllowed,
  Repeated,
  OutOfDate,
  NeedsClaimCode,
  BadPin,
  OutOfOrder
};

/// Why nothing was done.
struct Refusal {
  Refusal(Reason why, std::string particulars = "") : reason(why), detail(std::move(particulars)) {}

  /// For the staff.
  std::string sentence() const;

  Reason reason;
  std::string detail;
};

/// Nothing if it was done.
using Verdict = std::optional<Refusal>;

}  // namespace lastcup
