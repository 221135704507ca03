#include "course/finding.h"

#include <algorithm>

#include "course/eyes.h"
#include "course/fights.h"
#include "rules/area.h"

namespace ponnuki {
namespace {

bool seeks_stones(Sought sought) {
  return sought == Sought::Chain || sought == Sought::InAtari || sought == Sought::Dead;
}

bool is_found_whole(Sought sought) {
  return sought == Sought::InAtari || sought == Sought::Dead || sought == Sought::Eyes ||
         sought == Sought::Territory;
}

TaughtEyes eyes_in(const Exercise& exercise) {
  return taught_eyes(exercise.grid(), exercise.marked_colour().value_or(kLearner));
}

std::vector<Point> points_where(const Grid& grid, auto belongs) {
  std::vector<Point> points;
  for (const Point point : grid.points()) {
    if (belongs(point)) points.push_back(point);
  }
  return points;
}

std::vector<Point> empty_points_of(const Grid& grid, Cell owner) {
  const Grid owners = count_area(grid).owners;
  return points_where(grid,
                      [&](Point point) { return grid[point] == Cell::Empty && owners[point] == owner; });
}

bool is_diagonal_to(Point point, const std::vector<Point>& stones) {
  return std::ranges::any_of(point.diagonals(),
                             [&](Point corner) { return std::ranges::contains(stones, corner); });
}

// Why a point is not among those sought.
Feedback explain_miss(const Exercise& exercise, Sought sought, Point point) {
  const Grid& grid = exercise.grid();
  const auto because = [&](Observation observation) {
    return Feedback{.progress = Progress::Wrong, .position = exercise.position, .observation = observation};
  };
  if (is_stone(grid[point]) != seeks_stones(sought))
    return because(is_stone(grid[point]) ? Observation::IsStone : Observation::IsEmpty);
  switch (sought) {
    case Sought::Liberties:
    case Sought::Chain: {
      const Point marked = exercise.marked.front();
      if (sought == Sought::Chain && grid[point] != grid[marked]) return because(Observation::OtherColour);
      if (is_diagonal_to(point, grid.connected(marked))) return because(Observation::OnlyDiagonal);
      return because(sought == Sought::Chain ? Observation::OtherChain : Observation::NotNextTo);
    }
    case Sought::InAtari:
      return with_liberties(because(Observation::NotInAtari), point);
    case Sought::Dead:
      return because(Observation::NotDead);
    case Sought::Forbidden: {
      Feedback feedback = because(Observation::HasRoom);
      feedback.position = exercise.position.after(point);
      const int taken = static_cast<int>(feedback.position.last_captured().size());
      feedback = with_liberties(std::move(feedback), point);
      if (taken > 0) {
        feedback.observation = Observation::Captures;
        feedback.number = taken;
      }
      return feedback;
    }
    case Sought::Eyes:
    case Sought::FalseEyes: {
      const TaughtEyes eyes = eyes_in(exercise);
      if (std::ranges::contains(eyes.false_ones, point)) return because(Observation::FalseEye);
      return because(std::ranges::contains(eyes.real_points(), point) ? Observation::RealEye
                                                                      : Observation::NotSurrounded);
    }
    case Sought::Territory:
    case Sought::Neutral:
      break;
  }
  const Cell owner = count_area(grid).owners[point];
  return because(owner == Cell::Black   ? Observation::BlacksPoint
                 : owner == Cell::White ? Observation::WhitesPoint
                                        : Observation::NobodysPoint);
}

}  // namespace

std::optional<ExerciseFault> find_fault(const Exercise& exercise, Sought sought, Solver& solver) {
  if ((sought == Sought::Liberties || sought == Sought::Chain) && !exercise.marked_colour())
    return ExerciseFault::NeedsMarks;
  if (sought_points(exercise, sought, solver).empty()) return ExerciseFault::NothingToFind;
  return std::nullopt;
}

std::vector<Point> sought_points(const Exercise& exercise, Sought sought, Solver& solver) {
  const Position& position = exercise.position;
  const Grid& grid = exercise.grid();
  switch (sought) {
    case Sought::Liberties:
      return liberties_of(grid, exercise.marked.front());
    case Sought::Chain: {
      std::vector<Point> others = grid.connected(exercise.marked.front());
      std::erase_if(others, [&](Point stone) { return std::ranges::contains(exercise.marked, stone); });
      return others;
    }
    case Sought::InAtari:
      return points_where(
          grid, [&](Point point) { return is_stone(grid[point]) && position.board().in_atari(point); });
    case Sought::Dead:
      return dead_stones(position, solver);
    case Sought::Forbidden:
      return points_where(grid, [&](Point point) {
        return grid[point] == Cell::Empty && !position.is_legal({kLearner, point});
      });
    case Sought::Eyes:
      return eyes_in(exercise).real_points();
    case Sought::FalseEyes:
      return eyes_in(exercise).false_ones;
    case Sought::Territory:
      return empty_points_of(grid, stone_of(kLearner));
    case Sought::Neutral:
      return empty_points_of(grid, Cell::Empty);
  }
  return {};
}

Feedback judge_pick(const Exercise& exercise, Sought sought, std::span<const Point> found, Point point,
                    Solver& solver) {
  const std::vector<Point> all = sought_points(exercise, sought, solver);
  const bool is_given = sought == Sought::Chain && std::ranges::contains(exercise.marked, point);
  const bool is_old = is_given || std::ranges::contains(found, point);
  const bool is_new = !is_old && std::ranges::contains(all, point);
  Feedback feedback =
      is_old || is_new ? Feedback{.position = exercise.position} : explain_miss(exercise, sought, point);
  if (is_old) feedback.observation = Observation::FoundAlready;
  feedback.found.assign(found.begin(), found.end());
  if (!is_new) return feedback;

  for (const Point each : is_found_whole(sought) ? exercise.grid().connected(point) : std::vector{point})
    feedback.found.push_back(each);
  if (feedback.found.size() == all.size()) feedback.progress = Progress::Done;
  return feedback;
}

}  // namespace ponnuki
