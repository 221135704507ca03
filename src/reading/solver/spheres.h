#pragma once

#include <vector>

#include "rules/grid.h"

namespace ponnuki::solver {

// Steps along the lines from the nearest of `sources` to each point, through points that `is_open` accepts.
inline constexpr int kUnreachable = kMaxArea;
PointMap<int> distances_from(const std::vector<Point>& sources, auto is_open) {
  PointMap<int> steps(kUnreachable);
  std::vector<Point> queue = sources;
  for (const Point source : sources) steps[source] = 0;
  for (std::size_t i = 0; i < queue.size(); ++i) {
    for (const Point near : queue[i].neighbours()) {
      if (steps[near] != kUnreachable || !is_open(near)) continue;
      steps[near] = steps[queue[i]] + 1;
      queue.push_back(near);
    }
  }
  return steps;
}

// Whether `point` is ground of the side whose distances are `own`: nearer to it, and either beside its stones
// or clear of the other side's ground. A strip one point wide, as along the edge, is thus nobody's.
bool is_ground_of(Point point, const PointMap<int>& own, const PointMap<int>& other);

// Stones are out in the open if they have this much room. By judgement: the largest books' problems have
// less.
inline constexpr int kRoomOfOpenGroup = 24;

// Stones of one colour with the ground that joins them: a rough idea of a group, from distances alone.
struct Sphere {
  Colour colour;
  std::vector<Point> stones;
  // Its empty points.
  int room = 0;
  // By Benson's algorithm.
  bool is_pass_alive = false;
  // It has ample room, or can walk out to some without touching the other side.
  bool is_in_the_open = false;
};

class Spheres {
 public:
  explicit Spheres(const Grid& grid);

  const std::vector<Sphere>& all() const { return spheres_; }
  // Null for a point that is nobody's ground.
  const Sphere* at(Point point) const { return index_[point] < 0 ? nullptr : &spheres_[index_[point]]; }
  // pass_alive_area(grid).
  const Grid& pass_alive() const { return pass_alive_; }

 private:
  Grid pass_alive_;
  std::vector<Sphere> spheres_;
  PointMap<int> index_{-1};
};

}  // namespace ponnuki::solver
