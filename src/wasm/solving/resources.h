#pragma once

#include "reading/solver/solver.h"

namespace ponnuki {

// The worker's one solver. It keeps its proofs, so each move of a problem is cheaper than the last.
Solver& shared_solver();

// What one call may spend. A player is waiting.
Allowance call_allowance();

}  // namespace ponnuki
