#pragma once

#include <memory>
#include <vector>

#include "net/network.h"
#include "rules/position.h"
#include "search/budget.h"

namespace ponnuki {

// Each figure is a count for one second.
struct Speed {
  // Of the network, inputs included and no cache.
  double evaluations = 0;
  // Of the guided search, from an empty tree and an empty cache.
  double visits = 0;
  // Of the playout search, which always has one thread.
  double playouts = 0;
  // Whole games of uniformly random moves from the empty board, scored: the speed of the board itself.
  double random_games = 0;
};

// Stages of one game, from the opening to the late middle game, the same on every machine.
std::vector<Position> benchmark_positions(Size size);

// Spends `seconds` on each figure, shared among the benchmark positions.
Speed measure_speed(const std::shared_ptr<const Network>& network, Size size, int threads, double seconds,
                    const Clock& clock);

}  // namespace ponnuki
