#pragma once

#include <span>

#include "course/exercise.h"
#include "course/feedback.h"

// Boards on which the learner plays. No answer is stored: any move is judged by what it does.
namespace ponnuki {

enum class Goal : std::uint8_t {
  // One move, judged by the rules.
  Anywhere,
  HaveLiberties,
  Take,
  Atari,
  Rescue,
  Join,
  Split,
  MostLiberties,
  // One move, judged by where it is.
  Line,
  EmptyCorner,
  Extend,
  // A fight over the marked stones, played out against the solver.
  Capture,
  Escape,
  Kill,
  Live,
  Connect,
  Cut,
  // The most points, played out in the zone. It is the only goal that allows a pass.
  Points,
};

// Nothing unless the goal is a fight.
std::optional<Stake> stake_of(Goal goal);

std::optional<ExerciseFault> find_fault(const Exercise& exercise, Goal goal, Solver& solver);

// `played` are the moves of both sides since the exercise began, and end with the learner's. All but that one
// must be legal.
Feedback judge_move(const Exercise& exercise, Goal goal, std::span<const Point> played, Solver& solver);

// A right move after `played`, which end with White's.
Point right_move(const Exercise& exercise, Goal goal, std::span<const Point> played, Solver& solver);

// The exercise's position after `played`. Nothing if one of them is not legal.
std::optional<Position> replay(const Exercise& exercise, std::span<const Point> played);

}  // namespace ponnuki
