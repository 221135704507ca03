#pragma once

#include <vector>

#include "rules/size.h"

namespace ponnuki {

// Stones on a board and nothing more: a small value that knows no rules.
class Grid {
 public:
  explicit Grid(Size size);

  Size size() const { return size_; }
  Size::Points points() const { return size_.points(); }
  Cell operator[](Point point) const { return cells_[point]; }
  void set(Point point, Cell cell) { cells_[point] = cell; }

  int count_neighbours(Point point, Cell cell) const {
    int count = 0;
    for (const Point near : point.neighbours()) count += cells_[near] == cell ? 1 : 0;
    return count;
  }
  bool touches(Point point, Cell cell) const { return count_neighbours(point, cell) > 0; }

  // Every point that holds `cell`, top row first.
  std::vector<Point> all(Cell cell) const;
  // The chain, or the empty region, that holds `start`.
  std::vector<Point> connected(Point start) const;
  // Every chain, or every empty region, of one kind.
  std::vector<std::vector<Point>> components(Cell cell) const;
  // The points next to `points` that hold `cell`, once each: with Cell::Empty, a chain's liberties.
  std::vector<Point> adjacent(const std::vector<Point>& points, Cell cell) const;
  // The stones of chains with no liberty, which only set-up can leave.
  std::vector<Point> smothered() const;
  // This grid with `stones` lifted off.
  Grid without(const std::vector<Point>& stones) const;

  // An empty point ringed by `colour` whose diagonals do not make it false.
  bool is_eye(Point point, Colour colour) const {
    for (const Point near : point.neighbours()) {
      if (cells_[near] != stone_of(colour) && cells_[near] != Cell::Edge) return false;
    }
    int hostile = 0;
    int edge = 0;
    for (const Point corner : point.diagonals()) {
      hostile += cells_[corner] == stone_of(opponent(colour)) ? 1 : 0;
      if (cells_[corner] == Cell::Edge) edge = 1;
    }
    return hostile + edge < 2;
  }

  bool operator==(const Grid&) const = default;

 private:
  Size size_;
  PointMap<Cell> cells_{Cell::Edge};
};

// The points joined to `start` through points that satisfy `belongs`. Marks them in `seen`.
template <typename Belongs>
std::vector<Point> flood(Point start, PointMap<bool>& seen, Belongs belongs) {
  std::vector<Point> found{start};
  seen[start] = true;
  for (std::size_t i = 0; i < found.size(); ++i) {
    for (const Point near : found[i].neighbours()) {
      if (seen[near] || !belongs(near)) continue;
      seen[near] = true;
      found.push_back(near);
    }
  }
  return found;
}

}  // namespace ponnuki
