#include "rules/nakade.h"

#include "rules/point_list.h"

namespace ponnuki {
namespace {

// Holds one point more than the largest killing shape.
using SmallShape = PointList<7>;

SmallShape small_shape(const Grid& grid, Point start, Cell cell) {
  SmallShape shape;
  shape.add(start);
  for (int i = 0; i < shape.size() && !shape.full(); ++i) {
    for (const Point near : shape[i].neighbours()) {
      if (grid[near] == cell) shape.add(near);
    }
  }
  return shape;
}

// The point of a shape that has the most neighbours in it.
struct Centre {
  Point point;
  // How many neighbours that is.
  int arms = 0;
  // Adjacent pairs in the whole shape.
  int links = 0;
};

Centre centre_of(const SmallShape& shape) {
  Centre centre;
  int ends = 0;
  for (const Point point : shape) {
    int arms = 0;
    for (const Point near : point.neighbours()) arms += shape.contains(near) ? 1 : 0;
    ends += arms;
    if (arms > centre.arms) centre = {point, arms};
  }
  centre.links = ends / 2;
  return centre;
}

// True of the straight and bent three, the pyramid four and the crossed five, whose centre touches every
// other point; and of the bulky five and the rabbitty six, where it touches all but the far corner of a
// square.
bool has_vital_point(const SmallShape& shape, const Centre& centre) {
  const bool has_square = centre.links == shape.size();
  return shape.size() >= 3 && (centre.arms == shape.size() - 1 ||
                               (has_square && shape.size() >= 5 && centre.arms == shape.size() - 2));
}

bool is_killing_shape(const SmallShape& shape) {
  if (shape.size() <= 3) return true;
  if (shape.full()) return false;
  const Centre centre = centre_of(shape);
  const bool is_square = shape.size() == 4 && centre.links == 4;
  return is_square || has_vital_point(shape, centre);
}

}  // namespace

Point vital_point(const Grid& grid, Point start) {
  const SmallShape space = small_shape(grid, start, Cell::Empty);
  if (space.size() < 3 || space.full()) return Point::pass();
  bool black = false;
  bool white = false;
  for (const Point point : space) {
    black = black || grid.touches(point, Cell::Black);
    white = white || grid.touches(point, Cell::White);
  }
  if (black == white) return Point::pass();
  const Centre centre = centre_of(space);
  return has_vital_point(space, centre) ? centre.point : Point::pass();
}

bool is_one_eye(const Grid& grid, Point start) {
  return is_killing_shape(small_shape(grid, start, Cell::Empty));
}

bool makes_killing_shape(const Grid& grid, Move move) {
  return is_killing_shape(small_shape(grid, move.point, stone_of(move.colour)));
}

}  // namespace ponnuki
