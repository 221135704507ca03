#pragma once

#include <cstdint>
#include <vector>

#include "rules/grid.h"
#include "rules/point_list.h"

namespace ponnuki {

// A board for reading lines of play: cheap to make, and a move is taken back in a few writes.
// It finds chains when asked. The ko point is closed to both colours, and superko is ignored.
class ReadingBoard {
 public:
  explicit ReadingBoard(const Grid& grid, Point ko = Point::pass()) : grid_(grid), ko_(ko) {}

  const Grid& grid() const { return grid_; }
  Cell operator[](Point point) const { return grid_[point]; }
  Point ko() const { return ko_; }

  // The chain's first `Limit` liberties.
  template <int Limit>
  PointList<Limit> liberties(Point stone) {
    PointList<Limit> found;
    walk(stone, [&](Point near) {
      if (grid_[near] == Cell::Empty) found.add(near);
      return !found.full();
    });
    return found;
  }

  // The last liberty of each opposing chain in atari next to this one.
  PointList<8> counter_captures(Point stone);

  // False, with nothing changed, when the move is illegal.
  bool play(Move move);
  void undo();

 private:
  struct Step {
    Move move;
    Point ko_before;
    int first_lifted;
  };

  // Shows `visit` each point beside the chain, perhaps more than once, until it returns false.
  // Leaves the stones reached in chain_.
  template <typename Visit>
  void walk(Point stone, Visit visit) {
    const Cell own = grid_[stone];
    seen_[stone] = ++walks_;
    chain_[0] = stone;
    chain_size_ = 1;
    for (int i = 0; i < chain_size_; ++i) {
      for (const Point near : chain_[i].neighbours()) {
        if (grid_[near] != own) {
          if (!visit(near)) return;
        } else if (seen_[near] != walks_) {
          seen_[near] = walks_;
          chain_[chain_size_++] = near;
        }
      }
    }
  }

  Grid grid_;
  Point ko_;
  std::vector<Step> steps_;
  std::vector<Point> lifted_;
  std::vector<Point> suspects_;
  PointMap<std::uint32_t> seen_;
  std::uint32_t walks_ = 0;
  std::array<Point, kMaxArea> chain_;
  int chain_size_ = 0;
};

}  // namespace ponnuki
