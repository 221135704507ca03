#pragma once

#include "coach/continuation.h"
#include "coach/finding.h"

namespace ponnuki {

// Why `played` is worse than `best`. A cause is always a difference between the two: a fact that the rules or
// reading establish after the move played, and that does not hold after the best one.
Task<Finding> find_cause(MoveSearcher& searcher, const Continuation& played, const Continuation& best);

}  // namespace ponnuki
