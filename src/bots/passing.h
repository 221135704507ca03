#pragma once

#include "net/evaluator.h"
#include "reading/ownership.h"
#include "rules/verdict.h"

// What a bot goes by when it decides whether to pass.
namespace ponnuki {

// Whether the last move was a pass by the other side.
bool opponent_passed(const Position& position);

// Which of the judge's guesses about unsettled stones a bot takes as fact.
enum class AcceptedGuesses {
  // For a bot with the network, whose doubt is real: it plays on.
  None,
  // That the opponent's stones are dead. If play resumes, the bot must then capture them.
  Favourable,
  // For a bot that cannot read a fight, and so has nothing to add. If the count is unsure too, play resumes.
  All,
};

// Makes the stones whose fate the verdict settles certain in `ownership`. `own` is the bot's colour. Returns
// whether nothing is left in doubt.
bool adopt_verdict(OwnershipMaps& ownership, Colour own, const Verdict& verdict, AcceptedGuesses accepted);

// Whether the network expects a stone at `point` to be worth clearly more than a pass.
bool gains_over_passing(const Position& position, Point point, Evaluator& network);

}  // namespace ponnuki
