#include "course/single_moves.h"

#include <algorithm>

#include "rules/ladder.h"

namespace ponnuki {
namespace {

Feedback reached(Position position) {
  return {.progress = Progress::Done, .position = std::move(position)};
}

Feedback missed(Position position, Observation observation) {
  return {.progress = Progress::Wrong, .position = std::move(position), .observation = observation};
}

int liberty_count(const Position& position, Point stone) {
  return static_cast<int>(liberties_of(position.grid(), stone).size());
}

// White's capture of the chain at `stone`, if it is in atari and the rules allow it.
std::optional<Feedback> lost_at_once(const Position& position, Point stone) {
  if (!position.board().in_atari(stone)) return std::nullopt;
  const Move capture{kTeacher, position.board().last_liberty(stone)};
  if (!position.is_legal(capture)) return std::nullopt;
  Feedback feedback = missed(position.after(capture), Observation::StonesLost);
  feedback.number = static_cast<int>(feedback.position.last_captured().size());
  return feedback;
}

// The move of the side to move that leaves the chain at `stone` the most liberties.
Point roomiest_move(const Position& position, Point stone) {
  const std::vector<Point> points = position.legal_points(position.to_move());
  const auto best = std::ranges::max_element(
      points, {}, [&](Point point) { return liberty_count(position.after(point), stone); });
  return best == points.end() ? Point::pass() : *best;
}

bool is_one_chain(const Position& position, const std::vector<Point>& stones) {
  const Board& board = position.board();
  return std::ranges::all_of(stones, [&](Point stone) {
    return is_stone(board[stone]) && board.head(stone) == board.head(stones.front());
  });
}

// A move of the side to move that makes `stones` one chain.
std::optional<Point> joining_move(const Position& position, const std::vector<Point>& stones) {
  for (const Point point : position.legal_points(position.to_move())) {
    if (is_one_chain(position.after(point), stones)) return point;
  }
  return std::nullopt;
}

}  // namespace

Feedback judge_having_liberties(const Exercise& exercise, Point point, int liberties) {
  const Position after = exercise.position.after(point);
  return with_liberties(
      liberty_count(after, point) == liberties ? reached(after) : missed(after, Observation::HasLiberties),
      point);
}

Feedback judge_most_liberties(const Exercise& exercise, Point point) {
  const Point stone = exercise.marked.front();
  const Position after = exercise.position.after(point);
  const int most = liberty_count(exercise.position.after(roomiest_move(exercise.position, stone)), stone);
  return with_liberties(
      liberty_count(after, stone) == most ? reached(after) : missed(after, Observation::HasLiberties), stone);
}

Feedback judge_taking(const Exercise& exercise, Point point) {
  const Position after = exercise.position.after(point);
  const bool is_any = exercise.marked.empty();
  std::vector<Point> left = is_any ? after.grid().all(stone_of(kTeacher)) : exercise.marked;
  std::erase_if(left, [&](Point stone) { return after.grid()[stone] != stone_of(kTeacher); });
  if (is_any ? !after.last_captured().empty() : left.empty()) return reached(after);
  if (left.empty()) return missed(after, Observation::None);

  const Point stone =
      *std::ranges::min_element(left, {}, [&](Point each) { return liberty_count(exercise.position, each); });
  const Position fled = after.after(roomiest_move(after, stone));
  if (liberty_count(fled, stone) > liberty_count(after, stone))
    return with_liberties(missed(fled, Observation::GotAway), stone);
  return with_liberties(missed(after, Observation::LibertiesLeft), stone);
}

Feedback judge_atari(const Exercise& exercise, Point point) {
  const Position after = exercise.position.after(point);
  if (auto lost = lost_at_once(after, point)) return *lost;
  Feedback feedback = reached(after);
  for (const Point stone : exercise.marked) {
    const std::vector<Point> liberties = liberties_of(after.grid(), stone);
    if (liberties.size() > 1) return with_liberties(missed(after, Observation::LibertiesLeft), stone);
    if (!liberties.empty() && !std::ranges::contains(feedback.liberties, liberties.front()))
      feedback.liberties.push_back(liberties.front());
  }
  return feedback;
}

Feedback judge_rescue(const Exercise& exercise, Point point) {
  const Position after = exercise.position.after(point);
  const Point stone = exercise.marked.front();
  if (auto lost = lost_at_once(after, stone)) return *lost;
  if (liberty_count(after, stone) == 2) {
    const auto ataris = LadderReader(after.grid(), after.board().ko().point).working_attacks(stone);
    if (!ataris.empty())
      return with_liberties(missed(after.after(ataris[0]), Observation::StillCaught), stone);
  }
  return with_liberties(reached(after), stone);
}

Feedback judge_joining(const Exercise& exercise, Point point) {
  const Position after = exercise.position.after(point);
  if (auto lost = lost_at_once(after, point)) return *lost;
  if (is_one_chain(after, exercise.marked)) return with_liberties(reached(after), point);
  const std::optional<Point> gap = joining_move(exercise.position, exercise.marked);
  if (gap && after.is_legal({kTeacher, *gap})) return missed(after.after(*gap), Observation::CutApart);
  return missed(after, Observation::None);
}

Feedback judge_splitting(const Exercise& exercise, Point point) {
  const Position after = exercise.position.after(point);
  if (auto lost = lost_at_once(after, point)) return *lost;
  const std::optional<Point> gap = joining_move(after, exercise.marked);
  return gap ? missed(after.after(*gap), Observation::JoinedUp) : reached(after);
}

}  // namespace ponnuki
