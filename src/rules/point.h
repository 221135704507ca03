#pragma once

#include <array>
#include <compare>
#include <cstdint>

#include "rules/colour.h"

namespace ponnuki {

inline constexpr int kMinSide = 2;
inline constexpr int kMaxSide = 25;
inline constexpr int kMaxArea = kMaxSide * kMaxSide;

// A point, or the pass, which is also what a Point starts as. x counts from the left and y from the top.
// It indexes one padded grid that fits every board, so it means the same on any size.
class Point {
 public:
  static constexpr int kStride = kMaxSide + 1;
  static constexpr int kIndices = kStride * (kMaxSide + 2) + 1;

  constexpr Point() = default;
  static constexpr Point pass() { return {}; }
  static constexpr Point at(int x, int y) { return from_index((y + 1) * kStride + x + 1); }
  static constexpr Point from_index(int index) {
    Point point;
    point.index_ = static_cast<std::uint16_t>(index);
    return point;
  }

  constexpr bool is_pass() const { return index_ == 0; }
  constexpr int x() const { return index_ % kStride - 1; }
  constexpr int y() const { return index_ / kStride - 1; }
  constexpr int index() const { return index_; }

  // Safe for one step from a point of the board.
  constexpr Point shifted(int dx, int dy) const { return from_index(index_ + dy * kStride + dx); }
  constexpr std::array<Point, 4> neighbours() const {
    return {shifted(0, -1), shifted(-1, 0), shifted(1, 0), shifted(0, 1)};
  }
  constexpr std::array<Point, 4> diagonals() const {
    return {shifted(-1, -1), shifted(1, -1), shifted(-1, 1), shifted(1, 1)};
  }

  constexpr auto operator<=>(const Point&) const = default;

 private:
  std::uint16_t index_ = 0;
};

// Steps along the lines between two points.
constexpr int distance(Point a, Point b) {
  const int dx = a.x() - b.x();
  const int dy = a.y() - b.y();
  return (dx < 0 ? -dx : dx) + (dy < 0 ? -dy : dy);
}

struct Move {
  Colour colour = Colour::Black;
  Point point;

  bool operator==(const Move&) const = default;
};

// A value for every point, and one for the pass.
template <typename T>
class PointMap {
 public:
  constexpr PointMap() = default;
  constexpr explicit PointMap(const T& everywhere) { values_.fill(everywhere); }

  constexpr T& operator[](Point point) { return values_[point.index()]; }
  constexpr const T& operator[](Point point) const { return values_[point.index()]; }
  bool operator==(const PointMap&) const = default;

 private:
  std::array<T, Point::kIndices> values_{};
};

}  // namespace ponnuki
