#pragma once

#include "judge/enclosure.h"
#include "judge/fight_solver.h"

namespace ponnuki {

enum class Reading {
  // The fight is too open or too long.
  Unknown,
  // Even if the other side moves first. A seki lives.
  Lives,
  // Even if it moves first.
  Dies,
  // Whoever moves first has their way.
  TurnsOnMove,
};

// Life and death of one chain, read to the end within about `steps`.
Reading read_chain(const Grid& grid, const std::vector<Point>& chain, const Presumption& presumption,
                   FightSolver& solver, int steps);

}  // namespace ponnuki
