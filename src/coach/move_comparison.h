#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "coach/continuation.h"

namespace ponnuki {

// The move played and the best one, side by side: all that a check for a cause may look at.
struct MoveComparison {
  MoveSearcher& searcher;
  // The position in which both are played.
  const Position& before;
  const Continuation& played;
  const Continuation& best;

  // Its lead compares only with those of the second searches.
  Task<Continuation> after_pass() const {
    return searcher.continuation_of(Point::pass(), WhichSearch::Second);
  }
  Colour mover() const { return played.move.colour; }
  Colour other() const { return opponent(mover()); }
  bool passed() const { return played.move.point.is_pass(); }
  float points_lost() const { return best.lead - played.lead; }

  // How much more the mover owns `points` after the best move than after the one played, from -2 to 2.
  float ownership_lost(std::span<const Point> points) const {
    return best.ownership.of(mover(), points) - played.ownership.of(mover(), points);
  }
  // The same in points of score.
  float points_lost_at(std::span<const Point> points) const {
    return ownership_lost(points) * static_cast<float>(points.size());
  }
};

// How far from a group a move can be, and still attack or defend it: a knight's move.
inline constexpr int kAttackReach = 3;

// Whether two moves are about the same part of the board. A pass is near nothing.
inline bool are_near(Point first, Point second) {
  // By judgement: as far as a one-point jump or a diagonal move.
  constexpr int kSameArea = 2;
  return !first.is_pass() && !second.is_pass() && distance(first, second) <= kSameArea;
}

// Whether two stones are in different parts of the board.
inline bool are_apart(Point first, Point second) {
  // By judgement: beyond a large knight's move.
  constexpr int kOtherArea = 5;
  return !first.is_pass() && !second.is_pass() && distance(first, second) >= kOtherArea;
}

inline bool is_within(Point point, std::span<const Point> others, int reach) {
  return !point.is_pass() &&
         std::ranges::any_of(others, [&](Point other) { return distance(point, other) <= reach; });
}

inline bool overlap(std::span<const Point> first, std::span<const Point> second) {
  return std::ranges::find_first_of(first, second) != first.end();
}

inline std::vector<Move> joined(std::vector<Move> first, const std::vector<Move>& rest) {
  first.insert(first.end(), rest.begin(), rest.end());
  return first;
}

}  // namespace ponnuki
