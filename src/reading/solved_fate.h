#pragma once

#include <optional>

#include "reading/fate.h"
#include "reading/solver/solver.h"
#include "rules/position.h"

// The fate of one chain in a game, by the solver's proof. Both give nothing when the fight round the chain is
// too open to search, or needs more than about `nodes` of the allowance.
namespace ponnuki {

// At the end of a game, when there are no ko threats and either side may move first. Fate::Unsettled means
// that whoever moves first has their way.
std::optional<Fate> solve_final_fate(const Grid& grid, const std::vector<Point>& chain,
                                     const AssumedOwners& assumed, Solver& solver, Allowance& allowance,
                                     int nodes);

// In the middle of a game, with position.to_move() to play. Fate::Unsettled means that a ko decides.
std::optional<Fate> solve_fate(const Position& position, Point stone, const AssumedOwners& assumed,
                               int nodes);

}  // namespace ponnuki
