#pragma once

#include "coach/finding.h"
#include "coach/move_comparison.h"

namespace ponnuki {

// A reason can be true of the board while the points are lost to some other move than the one it names. This
// plays the opponent's capture, cut or attack, or the mover's sente, and searches on from there. True for a
// finding that names none of those. `moves` must be the second searches.
Task<bool> do_named_moves_matter(const MoveComparison& moves, const Finding& finding);

}  // namespace ponnuki
