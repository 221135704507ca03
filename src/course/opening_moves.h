#pragma once

#include "course/exercise.h"
#include "course/feedback.h"

// Goals that are a matter of where a stone is. `point` is a legal move of the learner's.
namespace ponnuki {

// On the line that the exercise names.
Feedback judge_line(const Exercise& exercise, Point point);
// On the third or fourth line from both edges of a corner that has no stone.
Feedback judge_corner(const Exercise& exercise, Point point);
// Along the side from the marked stone, on the third or fourth line, leaving two or three points between.
Feedback judge_extension(const Exercise& exercise, Point point);

}  // namespace ponnuki
