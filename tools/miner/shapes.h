#pragma once

#include <cstdint>
#include <vector>

#include "rules/grid.h"

// Plain geometry of stones, for cutting a fight out of a game and comparing it with others.
namespace ponnuki::miner {

using Points = std::vector<Point>;

Points joined(Points first, const Points& second);
Points stones_on(const Grid& grid);
// Every stone of the chains at `stones`.
Points chains_at(const Grid& grid, const Points& stones);
Points liberties_of(const Grid& grid, Point stone);
int liberty_count(const Grid& grid, Point stone);
// Whether taking `stones` off would split a chain.
bool breaks_a_chain(const Grid& grid, const Points& stones);

// In a king's moves, to the nearest of `points`.
int steps_to(Point point, const Points& points);
// The points of the board at most `steps` from `points`.
Points points_near(const Grid& grid, const Points& points, int steps);

// The smallest rectangle that holds some points.
struct Box {
  explicit Box(const Points& points);

  int width() const { return right - left + 1; }
  int height() const { return bottom - top + 1; }
  bool contains(Point point) const;

  int left = kMaxSide;
  int top = kMaxSide;
  int right = 0;
  int bottom = 0;
};

// `grid` with only those stones that stand on `points`.
Grid keeping(const Grid& grid, const Points& points);
Grid with_colours_swapped(const Grid& grid);

// A hash of what stands on and beside `points`, edges included, wherever they are and however they are
// turned.
std::uint64_t shape_key(const Grid& grid, const Points& points);

// What a player would frown at: empty triangles, and more so, solid squares.
int clumsiness(const Grid& grid);

}  // namespace ponnuki::miner
