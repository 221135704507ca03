#pragma once

#include "course/exercise.h"
#include "course/feedback.h"

namespace ponnuki {

// The solver stops when a chase is hopeless, but a beginner believes it only once the stones come off. If
// `feedback` ends with the target of `fight` trapped, this plays on: it struggles, and is captured.
Feedback shown_to_capture(Feedback feedback, const Exercise& exercise, const Problem& fight, Solver& solver);

}  // namespace ponnuki
