#pragma once

#include <algorithm>

#include "rules/point.h"

namespace ponnuki {

struct Size {
  int width = 0;
  int height = 0;

  // Every point of a board, top row first.
  class Points {
   public:
    class Iterator {
     public:
      constexpr Iterator(int width, int y) : width_(width), y_(y) {}
      constexpr Point operator*() const { return Point::at(x_, y_); }
      constexpr Iterator& operator++() {
        if (++x_ == width_) {
          x_ = 0;
          ++y_;
        }
        return *this;
      }
      constexpr bool operator==(const Iterator& other) const { return y_ == other.y_ && x_ == other.x_; }

     private:
      int width_;
      int x_ = 0;
      int y_;
    };

    constexpr Points(int width, int height) : width_(width), height_(height) {}
    constexpr Iterator begin() const { return {width_, 0}; }
    constexpr Iterator end() const { return {width_, height_}; }

   private:
    int width_;
    int height_;
  };

  static constexpr Size square(int side) { return {side, side}; }

  constexpr bool is_valid() const {
    return std::min(width, height) >= kMinSide && std::max(width, height) <= kMaxSide;
  }
  constexpr int area() const { return width * height; }
  constexpr bool contains(int x, int y) const { return x >= 0 && x < width && y >= 0 && y < height; }
  constexpr bool contains(Point point) const { return contains(point.x(), point.y()); }
  constexpr Points points() const { return {width, height}; }

  // A point's place in a flat array, top row first. The pass comes after the last point.
  constexpr int offset(Point point) const { return point.is_pass() ? area() : point.y() * width + point.x(); }
  constexpr Point point_at(int offset) const {
    return offset == area() ? Point::pass() : Point::at(offset % width, offset / width);
  }

  // 1 on the edge, 3 on the third line.
  constexpr int line_of(Point point) const {
    return 1 + std::min({point.x(), point.y(), width - 1 - point.x(), height - 1 - point.y()});
  }

  bool operator==(const Size&) const = default;
};

}  // namespace ponnuki
