#pragma once

#include "reading/solver/finish.h"
#include "reading/solver/solver.h"

// Puts the end of a fight in a player's terms.
namespace ponnuki::solver {

Reason reason_for(const FightGraph& graph, const FightState& state, Finish finish);

// For a fight that has not reached a Finish, but in which no move threatens `winner` any more.
Reason reason_when_unopposed(Stake stake, Colour winner);

}  // namespace ponnuki::solver
