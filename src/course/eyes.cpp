#include "course/eyes.h"

#include "reading/solver/problem.h"

namespace ponnuki {

std::vector<Point> TaughtEyes::real_points() const {
  std::vector<Point> points;
  for (const std::vector<Point>& eye : real) points.insert(points.end(), eye.begin(), eye.end());
  return points;
}

TaughtEyes taught_eyes(const Grid& grid, Colour colour) {
  TaughtEyes eyes;
  for (std::vector<Point>& space : grid.components(Cell::Empty)) {
    if (std::ssize(space) >= kLargeChain || !grid.adjacent(space, stone_of(opponent(colour))).empty())
      continue;
    if (space.size() == 1 && !grid.is_eye(space.front(), colour)) {
      eyes.false_ones.push_back(space.front());
    } else {
      eyes.real.push_back(std::move(space));
    }
  }
  return eyes;
}

}  // namespace ponnuki
