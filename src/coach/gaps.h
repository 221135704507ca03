#pragma once

#include <vector>

#include "coach/sequel.h"

namespace ponnuki {

// The gap in the border that a pass left open: one point or two, near the play that follows, where stones
// would turn neutral ground into territory that the best move keeps. Empty when there is none.
std::vector<Point> find_gaps(const Sequel& passed, const Sequel& best);

}  // namespace ponnuki
