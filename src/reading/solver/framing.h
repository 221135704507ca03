#pragma once

#include "reading/solver/problem.h"

// Chooses the zone of a problem that comes with no fence round it. Each function gives nothing when the fight
// is too large for the solver. The side to move is Black and there is no ko, until the caller says otherwise.
namespace ponnuki {

// How many steps beyond its own ground the defender may play, unless asked otherwise.
inline constexpr int kUsualMargin = 2;

// The life and death of the group that holds `stones`, which are its target. The stones round it that have
// room of their own are taken to live, and what lies beyond the margin is theirs. A margin above the usual
// also lets the defender capture the stones beside its ground that have no more liberties than that.
std::optional<Problem> frame_life(const Grid& grid, const std::vector<Point>& stones,
                                  int margin = kUsualMargin);

// The capture of any of the chains at `stones`. The zone is the ground near them and along their ladders, and
// a chain of either side that reaches its border has got away. So has a target with four liberties, or one
// more than it starts with. For a long capturing race, use frame_life.
std::optional<Problem> frame_capture(const Grid& grid, const std::vector<Point>& stones);

// The joining of the chains at `stones`, across the ground between them.
std::optional<Problem> frame_connection(const Grid& grid, const std::vector<Point>& stones);

// Whether `stones` are all of one group, which has too little room to be sure of life.
bool is_enclosed(const Grid& grid, const std::vector<Point>& stones);

// The groups that have too little room to be sure of life, the largest first. Each is given as its main
// chains, without the stones that it could spare, ready for frame_life.
std::vector<std::vector<Point>> enclosed_groups(const Grid& grid);

}  // namespace ponnuki
