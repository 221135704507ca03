#include "course/capture_show.h"

#include <algorithm>

#include "course/fights.h"

namespace ponnuki {
namespace {

// Of both sides. A longer struggle would teach nothing more.
constexpr int kLongestShow = 10;

int liberties_at(const Grid& grid, Point stone) {
  return static_cast<int>(liberties_of(grid, stone).size());
}

// The target stone that is nearest to capture.
Point weakest_target(const Grid& grid, const Problem& fight) {
  return *std::ranges::min_element(fight.target, {}, [&](Point stone) { return liberties_at(grid, stone); });
}

// The defender runs if that loses no liberty, or else fills one of its shortest neighbour's, as in a race.
Point struggle(const Position& position, Point stone) {
  const Grid& grid = position.grid();
  const Colour defender = position.to_move();
  const auto room_after = [&](Point point) {
    return position.is_legal({defender, point}) ? liberties_at(position.after(point).grid(), stone) : 0;
  };
  const std::vector<Point> liberties = liberties_of(grid, stone);
  const Point run = *std::ranges::max_element(liberties, {}, room_after);
  if (room_after(run) >= std::ssize(liberties)) return run;

  const std::vector<Point> rivals = grid.adjacent(grid.connected(stone), stone_of(opponent(defender)));
  const Point rival =
      *std::ranges::min_element(rivals, {}, [&](Point each) { return liberties_at(grid, each); });
  for (const Point point : liberties_of(grid, rival)) {
    const Move move{defender, point};
    if (position.is_legal(move) && !position.board().is_self_atari(move)) return point;
  }
  return Point::pass();
}

// A liberty of the target whose filling keeps it caught.
std::optional<Point> closing_move(const Position& position, Point stone, const Problem& fight,
                                  std::vector<Point> played, Solver& solver) {
  std::vector<Point> liberties = liberties_of(position.grid(), stone);
  // The one that it would gain most by taking itself comes first.
  std::ranges::stable_sort(liberties, std::greater(),
                           [&](Point point) { return position.grid().count_neighbours(point, Cell::Empty); });
  played.emplace_back();
  for (const Point point : liberties) {
    if (!position.is_legal({position.to_move(), point})) continue;
    played.back() = point;
    Allowance allowance(kLessonNodes);
    if (liberties.size() == 1 || solver.achievement(fight, played, allowance) == Achievement::Failure)
      return point;
  }
  return std::nullopt;
}

}  // namespace

Feedback shown_to_capture(Feedback feedback, const Exercise& exercise, const Problem& fight, Solver& solver) {
  if (fight.stake != Stake::Capture || feedback.reason != Reason::Trapped) return feedback;
  Position position = feedback.position;
  std::vector<Point> played;
  for (const Move move : std::span(position.moves()).subspan(exercise.position.move_count()))
    played.push_back(move.point);
  for (int shown = 0; shown < kLongestShow; ++shown) {
    const Point stone = weakest_target(position.grid(), fight);
    const std::optional<Point> point = position.to_move() == fight.defender()
                                           ? struggle(position, stone)
                                           : closing_move(position, stone, fight, played, solver);
    if (!point) break;
    position = position.after(*point);
    played.push_back(*point);
    if (position.grid()[stone] == Cell::Empty) {
      feedback.position = position;
      feedback.reason = Reason::Captured;
      break;
    }
  }
  return feedback;
}

}  // namespace ponnuki
