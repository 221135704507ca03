#include "course/fights.h"

#include "reading/solver/framing.h"

namespace ponnuki {
namespace {

// Stones with more room than this, their own points included, are not plainly dead to a learner.
constexpr int kLargestDeadEnclosure = 12;

}  // namespace

std::optional<Problem> frame_fight(const Position& position, const std::vector<Point>& target, Stake stake,
                                   Colour first) {
  const Grid& grid = position.grid();
  std::optional<Problem> fight = stake == Stake::Life      ? frame_life(grid, target)
                                 : stake == Stake::Capture ? frame_capture(grid, target)
                                                           : frame_connection(grid, target);
  if (!fight) return std::nullopt;
  fight->to_move = first;
  if (const Move ko = position.board().ko(); ko.colour == first) fight->ko = ko.point;
  return fight;
}

Achievement achievement_of(const Position& position, const std::vector<Point>& target, Stake stake,
                           Colour first, Solver& solver) {
  const std::optional<Problem> fight = frame_fight(position, target, stake, first);
  Allowance allowance(kLessonNodes);
  return fight ? solver.achievement(*fight, {}, allowance) : Achievement::Unknown;
}

std::vector<Point> dead_stones(const Position& position, Solver& solver) {
  const Grid& grid = position.grid();
  std::vector<Point> dead;
  for (const Cell own : {Cell::Black, Cell::White}) {
    PointMap<bool> seen;
    for (const Point first : grid.all(own)) {
      if (seen[first]) continue;
      std::vector<Point> stones =
          flood(first, seen, [&](Point point) { return grid[point] == own || grid[point] == Cell::Empty; });
      if (std::ssize(stones) > kLargestDeadEnclosure) continue;
      std::erase_if(stones, [&](Point point) { return grid[point] != own; });
      if (achievement_of(position, stones, Stake::Life, colour_of(own), solver) == Achievement::Failure)
        dead.insert(dead.end(), stones.begin(), stones.end());
    }
  }
  std::ranges::sort(dead);
  return dead;
}

}  // namespace ponnuki
