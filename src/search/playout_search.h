#pragma once

#include <vector>

#include "rules/position.h"
#include "rules/random.h"
#include "search/budget.h"
#include "search/task.h"

namespace ponnuki {

struct PlayoutChoice {
  Point point;
  int playouts = 0;
  // The share of playouts won and their mean lead in points, from the point of view of the side to move, over
  // the playouts that began with `point`.
  double win = 0;
  double lead = 0;
};

// Monte Carlo tree search with RAVE among `moves`, which are legal for position.to_move().
// Uses only arithmetic that IEEE 754 fixes, so a seed and a number of visits give one answer everywhere.
Task<PlayoutChoice> search_playouts(const Position& position, const std::vector<Point>& moves, Budget budget,
                                    const Clock& clock, Random& random);

}  // namespace ponnuki
