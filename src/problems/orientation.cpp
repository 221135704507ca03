#include "problems/orientation.h"

#include "net/evaluator.h"
#include "net/symmetry.h"

namespace ponnuki {

Point oriented(Point point, int orientation, Size size) {
  return point.is_pass() ? point : under_symmetry(point, orientation % kSymmetries, size);
}

Problem oriented(const Problem& problem, int orientation) {
  const Size size = problem.grid.size();
  const auto moved = [&](Point point) { return oriented(point, orientation, size); };
  const auto dyed = [&](Colour colour) { return orientation < kSymmetries ? colour : opponent(colour); };

  Problem turned = problem;
  for (const Point point : size.points()) {
    const Cell cell = problem.grid[point];
    turned.grid.set(moved(point), is_stone(cell) ? stone_of(dyed(colour_of(cell))) : cell);
  }
  turned.to_move = dyed(problem.to_move);
  turned.ko = moved(problem.ko);
  turned.outside_owner = problem.outside_owner.transform(dyed);
  for (std::vector<Point>* points : {&turned.target, &turned.zone, &turned.exits})
    std::ranges::transform(*points, points->begin(), moved);
  return turned;
}

}  // namespace ponnuki
