#pragma once

#include "coach/move_analysis.h"

namespace ponnuki {

// Gives a mistake its cause. Its best move gives way to one that is nearly as good and teaches more.
Task<MoveAnalysis> with_cause(MoveSearcher& searcher, MoveAnalysis mistake);

}  // namespace ponnuki
