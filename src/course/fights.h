#pragma once

#include "reading/solver/solver.h"
#include "rules/position.h"

// The solver, as lessons ask it.
namespace ponnuki {

// About a second. It is counted in nodes so that a board that is proven once is proven on every device.
inline constexpr std::int64_t kLessonNodes = 1'000'000;

// Nothing if the fight is too large for the solver.
std::optional<Problem> frame_fight(const Position& position, const std::vector<Point>& target, Stake stake,
                                   Colour first);

// What `first` achieves by moving first.
Achievement achievement_of(const Position& position, const std::vector<Point>& target, Stake stake,
                           Colour first, Solver& solver);

// The stones that are proven to die even if their owner moves first, top row first.
std::vector<Point> dead_stones(const Position& position, Solver& solver);

}  // namespace ponnuki
