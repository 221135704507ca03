#include "rules/grid.h"

namespace ponnuki {

Grid::Grid(Size size) : size_(size) {
  for (const Point point : points()) cells_[point] = Cell::Empty;
}

std::vector<Point> Grid::all(Cell cell) const {
  std::vector<Point> found;
  for (const Point point : points()) {
    if (cells_[point] == cell) found.push_back(point);
  }
  return found;
}

std::vector<Point> Grid::connected(Point start) const {
  PointMap<bool> seen;
  return flood(start, seen, [&](Point point) { return cells_[point] == cells_[start]; });
}

std::vector<std::vector<Point>> Grid::components(Cell cell) const {
  std::vector<std::vector<Point>> found;
  PointMap<bool> seen;
  for (const Point start : points()) {
    if (cells_[start] != cell || seen[start]) continue;
    found.push_back(flood(start, seen, [&](Point point) { return cells_[point] == cell; }));
  }
  return found;
}

std::vector<Point> Grid::adjacent(const std::vector<Point>& points, Cell cell) const {
  std::vector<Point> found;
  PointMap<bool> seen;
  for (const Point point : points) {
    for (const Point near : point.neighbours()) {
      if (cells_[near] != cell || seen[near]) continue;
      seen[near] = true;
      found.push_back(near);
    }
  }
  return found;
}

std::vector<Point> Grid::smothered() const {
  std::vector<Point> found;
  for (const Cell stone : {Cell::Black, Cell::White}) {
    for (const std::vector<Point>& chain : components(stone)) {
      if (adjacent(chain, Cell::Empty).empty()) found.insert(found.end(), chain.begin(), chain.end());
    }
  }
  return found;
}

Grid Grid::without(const std::vector<Point>& stones) const {
  Grid rest = *this;
  for (const Point stone : stones) rest.set(stone, Cell::Empty);
  return rest;
}

}  // namespace ponnuki
