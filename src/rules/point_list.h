#pragma once

#include <array>

#include "rules/point.h"

namespace ponnuki {

// A short list of distinct points that never allocates. Points beyond its capacity are dropped.
template <int Capacity>
class PointList {
 public:
  void add(Point point) {
    if (size_ < Capacity && !contains(point)) points_[size_++] = point;
  }
  bool contains(Point point) const {
    for (int i = 0; i < size_; ++i) {
      if (points_[i] == point) return true;
    }
    return false;
  }

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  bool full() const { return size_ == Capacity; }
  Point operator[](int i) const { return points_[i]; }
  const Point* begin() const { return points_.data(); }
  const Point* end() const { return points_.data() + size_; }

 private:
  std::array<Point, Capacity> points_;
  int size_ = 0;
};

}  // namespace ponnuki
