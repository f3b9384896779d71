#include "booth/refusal.hpp"

namespace lastcup {

std::string Refusal::sentence() const {
  switch (reason) {
    case Reason::GameInProgress:
      return "That must wait until the game in progress is over.";
    case Reason::NoPrizeLeft:
      return "No prize is left.";
    case Reason::CreditShort:
      return "The credit is short of the price.";
    case Reason::ForeignDeal:
      return "The deal is not of these rules.";
    case Reason::StarterIsSet:
      return "Who starts is not open to choice.";
    case Reason::NoMoveDue:
      return "No move is due.";
    case Reason::IllegalMove:
      return "That move is not legal.";
    case Reason::IgnoresLifeline:
      return "The lifeline has shown the winning moves.";
    case Reason::TakesNoCoins:
      return "This booth takes no coins.";
    case Reason::FreePlay:
      return "The booth is on free play.";
    case Reason::TooFewPrizes:
      return "Too few prizes are left to sell that.";
    case Reason::NoSuchGame:
      return "There is no such game.";
    case Reason::AlreadyHandedOut:
      return "That prize has already been handed out.";
    case Reason::NoPrizeOwed:
      return "That game is owed no prize.";
    case Reason::VendInDoubt:
      return "The dispenser may already have dropped that prize. Ask the operator to settle it.";
    case Reason::AlreadyVoid:
      return "That game is already void.";
    case Reason::GameStands:
      return "Its prize has been handed out, so that game stands.";
    case Reason::NoCredit:
      return "There is no credit to refund.";
    case Reason::NeedsReason:
      return "Give a reason.";
    case Reason::NoShift:
      return "No shift is open.";
    case Reason::NotCounted:
      return "Count the box first.";
    case Reason::StrandsCredit:
      return "Somebody has paid for a game. Let them play, or refund their credit, "
             "first.";
    case Reason::Paused:
      return "The booth is paused.";
    case Reason::NoRungWon:
      return "No rung has just been won.";
    case Reason::TooManyGames:
      return "That is too many games to hold at once. Let some be played first.";
    case Reason::NoSaleToUndo:
      return "The last sale has been played, or undone already.";
    case Reason::NoSuchPrize:
      return "The booth has no such prize.";
    case Reason::PrizesAreWired:
      return "Each dispenser is wired to its place on the ladder, so the prizes must keep their "
             "order.";
    case Reason::NotAllowed:
      return "Your PIN does not allow that, or the screen has locked itself. Enter a PIN again.";
    case Reason::Repeated:
      return "That has been done already.";
    case Reason::OutOfDate:
      return "The game has moved on since then.";
    case Reason::NeedsClaimCode:
      return "Only the latest win is handed out without its claim code.";
    case Reason::BadSettings:
    case Reason::BadPin:
    case Reason::OutOfOrder:
      break;
  }
  return detail;
}

}  // namespace lastcup
