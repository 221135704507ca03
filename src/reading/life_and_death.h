#pragma once

#include <optional>

#include "reading/fate.h"
#include "reading/fight_solver.h"

namespace ponnuki {

// The fate of one chain, found by searching the fight around it to the end, once for each side moving first.
// Fate::Unsettled means that whoever moves first has their way. Nothing when the fight is too open to
// search, or needs more than about `steps`.
std::optional<Fate> solve_life_and_death(const Grid& grid, const std::vector<Point>& chain,
                                         const AssumedOwners& assumed, FightSolver& solver, int steps);

}  // namespace ponnuki
