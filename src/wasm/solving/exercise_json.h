#pragma once

#include <variant>

#include "course/finding.h"
#include "course/goals.h"
#include "course/questions.h"
#include "wire/json.h"

// web/src/platform/engine/exercise-values.ts has the same shapes.
namespace ponnuki {

using Task = std::variant<Goal, Sought, Question>;

// From whichever of the fields `play`, `find` and `ask` a board has.
Task read_task(const JsonReader& board);
ExerciseText read_exercise_text(const JsonReader& board);

Json fault_json(ExerciseFault fault);
Json option_json(const Option& option);
Json feedback_json(const Feedback& feedback, const Exercise& exercise);

}  // namespace ponnuki
