#pragma once

#include "coach/study.h"

namespace ponnuki {

// Whether what a study states about the move from `before` is so, by plain rules and, for life,
// death and size, by `referee`.
bool is_truthful(const Position& before, const Study& study, Evaluator& referee);

}  // namespace ponnuki
