#pragma once

#include "reading/solver/liberties.h"

namespace ponnuki::solver {

// First estimates of the work to show that a move wins, and that it loses.
struct MoveEstimate {
  std::uint32_t to_win;
  std::uint32_t to_lose;
};

// By node, with the pass at kNoNode.
using MoveEstimates = std::array<MoveEstimate, kMaxZone + 1>;

// Fills in the legal moves and the pass. The estimates steer the search, and never change its result.
void estimate_moves(const FightGraph& graph, const FightState& state, const Liberties& liberties,
                    MoveEstimates& estimates);

}  // namespace ponnuki::solver
