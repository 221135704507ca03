#pragma once

#include <span>

#include "rules/size.h"

namespace ponnuki {

// The part of a board that is shown.
struct Crop {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;

  bool contains(Point point) const { return Size{width, height}.contains(point.x() - left, point.y() - top); }
  bool operator==(const Crop&) const = default;
};

// Holds `points` with a line to spare round them, takes in an edge that is near, and is close to a square.
// The whole board if there are no points.
Crop crop_round(std::span<const Point> points, Size size);

}  // namespace ponnuki
