#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "rules/grid.h"

// The rules again, as plainly as they can be put, so that the coach is not checked by its own code.
namespace ponnuki::plain {

inline std::vector<Point> liberties(const Grid& grid, Point stone) {
  return grid.adjacent(grid.connected(stone), Cell::Empty);
}

// Empty for an occupied point or a suicide. Repetition is not looked for.
inline std::optional<Grid> play(Grid grid, Move move) {
  if (move.point.is_pass()) return grid;
  if (grid[move.point] != Cell::Empty) return std::nullopt;
  grid.set(move.point, stone_of(move.colour));
  for (const Point near : move.point.neighbours()) {
    if (grid[near] == stone_of(opponent(move.colour)) && liberties(grid, near).empty()) {
      grid = grid.without(grid.connected(near));
    }
  }
  return liberties(grid, move.point).empty() ? std::nullopt : std::optional(grid);
}

inline bool is_taken_by_ataris(const Grid& grid, Point stone, int depth = 80);

// Of a chain in atari that is to move: it tries running, and every capture of a neighbour.
inline bool can_escape(const Grid& grid, Point stone, int depth = 80) {
  const Colour owner = colour_of(grid[stone]);
  std::vector<Point> tries = liberties(grid, stone);
  for (const Point near : grid.adjacent(grid.connected(stone), stone_of(opponent(owner)))) {
    const std::vector<Point> last = liberties(grid, near);
    if (last.size() == 1 && std::ranges::count(tries, last[0]) == 0) tries.push_back(last[0]);
  }
  return std::ranges::any_of(tries, [&](Point point) {
    const auto next = play(grid, {owner, point});
    // A capture may start a ko, so it uses up more of the depth.
    return next && !is_taken_by_ataris(*next, stone, point == tries[0] ? depth - 1 : depth - 10);
  });
}

// With the attacker to move.
inline bool is_taken_by_ataris(const Grid& grid, Point stone, int depth) {
  const std::vector<Point> left = liberties(grid, stone);
  if (left.size() != 2 || depth <= 0) return left.size() == 1;
  return std::ranges::any_of(left, [&](Point point) {
    const auto next = play(grid, {opponent(colour_of(grid[stone])), point});
    return next && liberties(*next, stone).size() == 1 && !can_escape(*next, stone, depth);
  });
}

inline bool share_a_liberty(const Grid& grid, Point first, Point second) {
  const std::vector<Point> of_first = liberties(grid, first);
  return std::ranges::find_first_of(of_first, liberties(grid, second)) != of_first.end();
}

// Whether a stone at `move` would stand between two opposing chains that have no other shared liberty.
inline bool cuts(const Grid& grid, Move move) {
  const auto next = play(grid, move);
  if (!next || move.point.is_pass()) return false;
  const std::vector<Point> touched = next->adjacent({move.point}, stone_of(opponent(move.colour)));
  return std::ranges::any_of(touched,
                             [&](Point stone) { return !share_a_liberty(*next, touched[0], stone); }) &&
         !is_taken_by_ataris(*next, move.point);
}

}  // namespace ponnuki::plain
