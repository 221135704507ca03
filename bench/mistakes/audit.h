#pragma once

#include "coach/move_analysis.h"

namespace ponnuki {

// Whether what a analysis states about the move from `before` is so, by plain rules and, for life,
// death and size, by `referee`.
bool is_truthful(const Position& before, const MoveAnalysis& analysis, Evaluator& referee);

}  // namespace ponnuki
