#include "course/opening_moves.h"

#include <algorithm>
#include <cstdlib>

namespace ponnuki {
namespace {

constexpr int kLowestOpeningLine = 3;
constexpr int kHighestOpeningLine = 4;
// A stone this many steps or fewer from a corner's 4-4 point, in both directions, has a claim on it.
constexpr int kCornerReach = 1;
// In steps, so one more than the points between.
constexpr int kShortestExtension = 3;
constexpr int kLongestExtension = 4;

Feedback placed(const Exercise& exercise, Point point, Observation fault) {
  return {.progress = fault == Observation::None ? Progress::Done : Progress::Wrong,
          .position = exercise.position.after(point),
          .observation = fault,
          .number = exercise.position.size().line_of(point)};
}

// The lines from the nearer side edge and from the nearer of top and bottom: (3, 4) for a 3-4 point.
std::pair<int, int> lines_of(Point point, Size size) {
  return {std::min(point.x() + 1, size.width - point.x()), std::min(point.y() + 1, size.height - point.y())};
}

bool is_within_corner(Point point, Size size, int lines) {
  const auto [across, down] = lines_of(point, size);
  return std::max(across, down) <= lines;
}

bool share_a_quarter(Point a, Point b, Size size) {
  return (2 * a.x() < size.width) == (2 * b.x() < size.width) &&
         (2 * a.y() < size.height) == (2 * b.y() < size.height);
}

Observation corner_fault(const Grid& grid, Point point) {
  const Size size = grid.size();
  if (size.line_of(point) < kLowestOpeningLine) return Observation::TooLow;
  if (!is_within_corner(point, size, kHighestOpeningLine)) return Observation::NotInCorner;
  for (const Point stone : grid.points()) {
    if (is_stone(grid[stone]) && share_a_quarter(stone, point, size) &&
        is_within_corner(stone, size, kHighestOpeningLine + kCornerReach))
      return Observation::CornerTaken;
  }
  return Observation::None;
}

Observation extension_fault(const Grid& grid, Point from, Point point) {
  const int line = grid.size().line_of(point);
  if (line < kLowestOpeningLine) return Observation::TooLow;
  if (line > kHighestOpeningLine) return Observation::TooHigh;
  const int dx = std::abs(point.x() - from.x());
  const int dy = std::abs(point.y() - from.y());
  if (std::max(dx, dy) < kShortestExtension) return Observation::TooClose;
  if (std::max(dx, dy) > kLongestExtension || std::min(dx, dy) > 1) return Observation::TooFar;
  const auto has_stone = [&](Point near) { return is_stone(grid[near]); };
  if (std::ranges::any_of(point.neighbours(), has_stone) || std::ranges::any_of(point.diagonals(), has_stone))
    return Observation::TouchesStone;
  return Observation::None;
}

}  // namespace

Feedback judge_line(const Exercise& exercise, Point point) {
  const bool is_on_it = exercise.position.size().line_of(point) == exercise.number;
  return placed(exercise, point, is_on_it ? Observation::None : Observation::OnLine);
}

Feedback judge_corner(const Exercise& exercise, Point point) {
  return placed(exercise, point, corner_fault(exercise.grid(), point));
}

Feedback judge_extension(const Exercise& exercise, Point point) {
  return placed(exercise, point, extension_fault(exercise.grid(), exercise.marked.front(), point));
}

}  // namespace ponnuki
