#include "problems/crop.h"

#include <algorithm>

namespace ponnuki {
namespace {

// With fewer lines, a corner no longer looks like part of a board.
constexpr int kLeastLines = 6;
// An edge this many lines from the crop is shown, since it bears on the fight.
constexpr int kNearEdge = 2;

// The lines from `first` to `last` of a board that has `lines` in that direction.
struct Lines {
  int first;
  int last;
  int lines;

  int count() const { return last - first + 1; }

  void add_margin() {
    first = first - 1 <= kNearEdge ? 0 : first - 1;
    last = lines - 1 - (last + 1) <= kNearEdge ? lines - 1 : last + 1;
  }

  void grow_to(int wanted) {
    while (count() < std::min(wanted, lines)) {
      const bool grows_first = last == lines - 1 || (first > 0 && count() % 2 == 0);
      first -= grows_first ? 1 : 0;
      last += grows_first ? 0 : 1;
    }
    // One hidden line would look like a mistake.
    if (first == 1) first = 0;
    if (last == lines - 2) last = lines - 1;
  }
};

}  // namespace

Crop crop_round(std::span<const Point> points, Size size) {
  if (points.empty()) return {.width = size.width, .height = size.height};
  const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
  Lines columns{left.x(), right.x(), size.width};
  Lines rows{top.y(), bottom.y(), size.height};
  columns.add_margin();
  rows.add_margin();
  const int wanted = std::max(kLeastLines, std::max(columns.count(), rows.count()) * 2 / 3);
  columns.grow_to(wanted);
  rows.grow_to(wanted);
  return {columns.first, rows.first, columns.count(), rows.count()};
}

}  // namespace ponnuki
