#pragma once

#include "course/exercise.h"
#include "course/feedback.h"

// Goals that one move reaches or misses, and White's answer to a miss. `point` is a legal move of the
// learner's. A move whose stone White can take at once never reaches one.
namespace ponnuki {

// The new stone's chain has exactly this many liberties.
Feedback judge_having_liberties(const Exercise& exercise, Point point, int liberties);
// No other move gives the marked chain more.
Feedback judge_most_liberties(const Exercise& exercise, Point point);
// It captures the marked stones, or any stones if none are marked.
Feedback judge_taking(const Exercise& exercise, Point point);
// It leaves each marked chain with one liberty.
Feedback judge_atari(const Exercise& exercise, Point point);
// The marked chain is out of atari, and no ladder catches it.
Feedback judge_rescue(const Exercise& exercise, Point point);
// The marked stones are one chain.
Feedback judge_joining(const Exercise& exercise, Point point);
// No move of White's makes the marked stones one chain.
Feedback judge_splitting(const Exercise& exercise, Point point);

}  // namespace ponnuki
