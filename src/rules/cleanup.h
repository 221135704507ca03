#pragma once

#include <vector>

#include "rules/grid.h"

namespace ponnuki {

// The play that settles a dispute over dead stones. Under territory scoring a stone inside a territory costs
// its player a point, so proving that stones are dead, or alive, would cost whoever was right. That point is
// given back. Moves elsewhere are ordinary play.
class Cleanup {
 public:
  // Play resumes over the `contested` stones, in a count that took `dead` for dead. Without contested stones
  // nothing has to be proved, and nothing is given back.
  void begin(const Grid& grid, const std::vector<Point>& dead, const std::vector<Point>& contested);
  // To be told of every move.
  void note(Move move);

  // The points to give back, when `living` is the final board without its dead stones.
  PerColour<int> refunds(const Grid& living) const;

 private:
  // The points that were territory in some disputed count, on one side's view of it.
  PointMap<bool> was_territory_;
  std::vector<Move> moves_;
};

}  // namespace ponnuki
