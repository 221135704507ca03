#pragma once

#include <vector>

#include "net/evaluator.h"
#include "rules/random.h"

namespace ponnuki {

// How firmly a side holds some points, from -1 (lost) to 1, by whether it gets the next move.
struct Grip {
  float moving_first = 0;
  float moving_second = 0;

  float mean() const { return (moving_first + moving_second) / 2; }
  float least() const { return std::min(moving_first, moving_second); }
  float most() const { return std::max(moving_first, moving_second); }
};

// Who would end up with each point if play went on, for either side moving first.
class Holdings {
 public:
  explicit Holdings(Size size) : size_(size) {}

  // `ownership` is by Size::offset, from -1 (White's) to 1 (Black's) once multiplied by `sign`.
  void add(Colour first, const std::vector<float>& ownership, int sign = 1);
  // Gives `other` this share of the say.
  void blend(const Holdings& other, float share);

  Grip grip(Colour colour, Point point) const;
  Grip grip(Colour colour, const std::vector<Point>& points) const;

 private:
  Size size_;
  // Black's share, averaged over the samples.
  PerColour<PointMap<float>> shares_;
  PerColour<int> samples_;
};

// These look at the stones alone, so that neither komi nor the order of the last moves sways a verdict.

// Averaged over all symmetries.
Holdings holdings_by_network(const Grid& grid, Evaluator& network);
Holdings holdings_by_playouts(const Grid& grid, int playouts_each, Random& random);

}  // namespace ponnuki
