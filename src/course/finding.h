#pragma once

#include <span>

#include "course/exercise.h"
#include "course/feedback.h"

// Boards on which the learner picks out points, and no stone is played.
namespace ponnuki {

enum class Sought : std::uint8_t {
  // Of the marked stone.
  Liberties,
  Chain,
  // Stones of either colour. Picking one finds its whole chain.
  InAtari,
  Dead,
  // Empty points where the learner may not play.
  Forbidden,
  // Of the marked stones' colour, or else the learner's. Picking a point finds its whole eye.
  Eyes,
  FalseEyes,
  // The learner's. Picking a point finds its whole region.
  Territory,
  Neutral,
};

std::optional<ExerciseFault> find_fault(const Exercise& exercise, Sought sought, Solver& solver);

// Every point that is to be found.
std::vector<Point> sought_points(const Exercise& exercise, Sought sought, Solver& solver);

// Judges `point`, when `found` have been found already.
Feedback judge_pick(const Exercise& exercise, Sought sought, std::span<const Point> found, Point point,
                    Solver& solver);

}  // namespace ponnuki
