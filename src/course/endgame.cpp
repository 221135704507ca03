#include "course/endgame.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "rules/area.h"

namespace ponnuki {
namespace {

// Moves searched beyond the filling of the zone: enough for a capture, a recapture and a fill, twice.
constexpr int kSpareMoves = 6;
// Where a larger chain stood is its captor's territory, and is not searched.
constexpr int kLargestReplayedChain = 3;

AreaCount final_count(const Exercise& exercise, const Grid& grid) {
  std::vector<Point> dead;
  for (const Cell own : {Cell::Black, Cell::White}) {
    PointMap<bool> reached;
    for (const Point first : exercise.grid().all(own)) {
      if (grid[first] == own && !reached[first])
        flood(first, reached, [&](Point point) { return grid[point] == own || grid[point] == Cell::Empty; });
    }
    std::ranges::copy_if(grid.all(own), std::back_inserter(dead),
                         [&](Point stone) { return !reached[stone]; });
  }
  return count_area(grid, dead);
}

// Alpha-beta with a transposition table. Values are area leads for the side to move.
class EndgameSearch {
 public:
  explicit EndgameSearch(const Exercise& exercise) : exercise_(exercise) {
    for (const Point point : exercise.grid().points()) {
      is_open_[point] = is_stone(exercise.grid()[point])
                            ? exercise.position.board().chain_size(point) <= kLargestReplayedChain
                            : std::ranges::contains(exercise.zone, point);
    }
  }

  std::vector<Point> moves(const Board& board, Colour colour) const {
    std::vector<Point> points;
    for (const Point point : board.grid().points()) {
      if (is_open_[point] && board[point] == Cell::Empty && board.allows({colour, point}))
        points.push_back(point);
    }
    return points;
  }

  // For the side that makes `move`.
  int value_after(Board board, Move move) {
    board.play(move);
    const int depth = static_cast<int>(exercise_.zone.size()) + kSpareMoves;
    return -search(board, opponent(move.colour), move.point.is_pass(), depth, -kMaxArea, kMaxArea);
  }

 private:
  struct Bounds {
    int least = -kMaxArea;
    int most = kMaxArea;
  };

  int lead(const Board& board, Colour colour) const {
    const AreaCount count = final_count(exercise_, board.grid());
    return count.area(colour) - count.area(opponent(colour));
  }

  int search(const Board& board, Colour colour, bool follows_pass, int depth, int alpha, int beta) {
    if (depth == 0) return lead(board, colour);
    Bounds& known = table_[{board.hash(), board.ko().point, colour, follows_pass, depth}];
    if (known.least >= beta || known.least == known.most) return known.least;
    if (known.most <= alpha) return known.most;

    int best = follows_pass ? lead(board, colour) : -kMaxArea;
    std::vector<Point> points = moves(board, colour);
    if (!follows_pass) points.push_back(Point::pass());
    for (const Point point : points) {
      if (best >= beta) break;
      Board next = board;
      next.play({colour, point});
      const int left = point.is_pass() ? depth : depth - 1;
      best = std::max(best,
                      -search(next, opponent(colour), point.is_pass(), left, -beta, -std::max(alpha, best)));
    }
    if (best > alpha) known.least = best;
    if (best < beta) known.most = best;
    return best;
  }

  const Exercise& exercise_;
  // The zone, and the points that small captures would empty.
  PointMap<bool> is_open_;
  std::map<std::tuple<std::uint64_t, Point, Colour, bool, int>, Bounds> table_;
};

// Whether a move that loses nothing is worth making. Where two moves are equally large, a pass gets the
// same in the end, but a move that adds to the player's area is still the one to teach.
bool is_worthwhile(const Exercise& exercise, const Position& position, Point point, int over_pass) {
  if (over_pass > 0) return true;
  const Colour colour = position.to_move();
  return !position.board().is_self_atari({colour, point}) &&
         final_count(exercise, position.after(point).grid()).area(colour) >
             final_count(exercise, position.grid()).area(colour);
}

std::vector<Point> best_moves(const Exercise& exercise, const Position& position, EndgameSearch& search) {
  const Colour colour = position.to_move();
  const int passing = search.value_after(position.board(), {colour, Point::pass()});
  int best = passing;
  std::vector<Point> points;
  for (const Point point : search.moves(position.board(), colour)) {
    if (!position.is_legal({colour, point})) continue;
    const int value = search.value_after(position.board(), {colour, point});
    if (value > best) points.clear();
    best = std::max(best, value);
    if (value == best && is_worthwhile(exercise, position, point, value - passing)) points.push_back(point);
  }
  // Of equal moves, the one that a player would choose: no sacrifice, and an answer to the last move.
  const Point last = position.moves().empty() ? Point::pass() : position.moves().back().point;
  std::ranges::stable_sort(points, {}, [&](Point point) {
    return std::pair(position.board().is_self_atari({colour, point}),
                     last.is_pass() ? 0 : distance(point, last));
  });
  return points;
}

}  // namespace

bool has_searchable_zone(const Exercise& exercise) {
  return !exercise.zone.empty() && std::ssize(exercise.zone) <= kLargestEndgameZone;
}

std::vector<Point> best_endgame_moves(const Exercise& exercise, const Position& position) {
  EndgameSearch search(exercise);
  return best_moves(exercise, position, search);
}

Point best_endgame_move(const Exercise& exercise, const Position& position) {
  const std::vector<Point> points = best_endgame_moves(exercise, position);
  return points.empty() ? Point::pass() : points.front();
}

Feedback judge_endgame_move(const Exercise& exercise, const Position& before, Point point) {
  EndgameSearch search(exercise);
  const auto value_of = [&](Point move) { return search.value_after(before.board(), {kLearner, move}); };
  const std::vector<Point> best = best_moves(exercise, before, search);
  const Point model = best.empty() ? Point::pass() : best.front();
  const bool loses = value_of(point) < value_of(model);
  const bool is_right =
      point == model || (!loses && !point.is_pass() && !best.empty() &&
                         is_worthwhile(exercise, before, point, value_of(point) - value_of(Point::pass())));

  Position position = before.after(point);
  const std::vector<Point> replies = best_moves(exercise, position, search);
  if (!replies.empty() || point.is_pass())
    position = position.after(replies.empty() ? Point::pass() : replies.front());
  Feedback feedback{.position = position};
  if (!is_right) {
    feedback.progress = Progress::Wrong;
    feedback.observation = loses || point.is_pass() ? Observation::LosesPoints : Observation::GainsNothing;
  } else if (replies.empty() || best_moves(exercise, position, search).empty()) {
    feedback.progress = Progress::Done;
  }
  if (feedback.progress != Progress::Open) feedback.owners = final_count(exercise, position.grid()).owners;
  return feedback;
}

}  // namespace ponnuki
