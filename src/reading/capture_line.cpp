#include "reading/capture_line.h"

#include <algorithm>
#include <span>
#include <tuple>

#include "reading/enclosure.h"
#include "reading/ladder_line.h"
#include "rules/nakade.h"
#include "search/playout_summary.h"
#include "search/tactics.h"

namespace ponnuki {
namespace {

// Every number in this file was chosen by judgement, and checked by how often the benchmarks in
// docs/endings.md and docs/review.md find a line.

// The solver's nodes for one reader, and for testing one move. They bound how long a player waits.
constexpr int kCaptureReadingNodes = 200'000;
constexpr int kNodesPerCaptureMove = 10'000;
// Without the network, this many of the likeliest moves are each tried in this many playouts.
constexpr std::size_t kMovesPlayedOut = 4;
constexpr int kPlayoutsPerMove = 16;
// How much more of the target a less likely move must win in those playouts. Less may be chance.
constexpr float kOwnershipToOverrule = 0.3F;
// Added to the network's policy. The network sees no hurry to take dead stones, so a move that it ignores
// must keep some weight.
constexpr double kPolicyFloor = 0.001;
// What a move's weight is multiplied by when it takes a liberty from the target, extends the target, or
// captures, rescues or takes a vital point; and when it is the attacker's sacrifice in a killing shape.
constexpr double kTakesLibertyWeight = 8;
constexpr double kExtendsWeight = 2;
constexpr double kUrgentWeight = 4;
constexpr double kSacrificeWeight = 0.125;

// The liberties of the target and the points next to them, and the liberties of every chain nearby that has
// three or fewer.
std::vector<Point> points_in_fight(const Position& position, Point target) {
  const Grid& grid = position.grid();
  const auto chain = grid.connected(target);
  std::vector<Point> points = grid.adjacent(chain, Cell::Empty);
  std::vector<Point> stones = grid.adjacent(chain, stone_of(opponent(colour_of(grid[target]))));
  for (const Cell cell : {Cell::Black, Cell::White})
    std::ranges::copy(grid.adjacent(points, cell), std::back_inserter(stones));
  std::ranges::copy(grid.adjacent(points, Cell::Empty), std::back_inserter(points));
  for (const Point stone : stones) {
    if (const auto liberties = position.board().liberties<4>(stone); !liberties.full())
      points.insert(points.end(), liberties.begin(), liberties.end());
  }
  std::ranges::sort(points);
  points.erase(std::ranges::unique(points).begin(), points.end());
  return points;
}

// How much a move looks like the next step, to a player who does not read. Zero for a senseless one, so that
// the defender never helps the attacker.
double weight_in_fight(const Board& board, Move move, Point target, const Tactics& tactics) {
  const Grid& grid = board.grid();
  if (grid.is_eye(move.point, move.colour) && tactics.rescues + tactics.guards == 0) return 0;
  const bool attacks = grid[target] != stone_of(move.colour);
  const bool captures = board.stones_captured_by(move) > 0;
  const bool touches_target = std::ranges::any_of(move.point.neighbours(), [&](Point near) {
    return grid[near] == grid[target] && board.head(near) == board.head(target);
  });
  double weight = 1 + grid.count_neighbours(move.point, Cell::Empty);
  if (touches_target) weight *= attacks ? kTakesLibertyWeight : kExtendsWeight;
  if (captures || tactics.rescues > 0 || vital_point(grid, move.point) == move.point) weight *= kUrgentWeight;
  if (captures || !board.is_self_atari(move)) return weight;
  return attacks && makes_killing_shape(grid, move) ? weight * kSacrificeWeight : 0;
}

}  // namespace

CaptureReader::CaptureReader(const AssumedOwners& assumed, Evaluator* network, Random& random)
    : assumed_(assumed), network_(network), random_(random), allowance_(kCaptureReadingNodes) {}

std::vector<Move> CaptureReader::read(Position position, std::vector<Point> stones, CaptureLimits limits) {
  const Colour defender = colour_of(position.grid()[stones.front()]);
  std::vector<Move> line;
  while (!stones.empty()) {
    if (std::ssize(line) >= limits.longest) return {};
    const Point target = stones.front();
    std::vector<Move> next{{defender, Point::pass()}};
    if (position.to_move() != defender) {
      next = attack(position, target);
      if (next.empty()) return {};
    } else if (limits.defences-- > 0) {
      next.front().point = likeliest(position, target, ranked_moves(position, target));
    }
    for (const Move move : next) {
      position.play(move).value();
      line.push_back(move);
      std::erase_if(stones, [&](Point stone) { return position.grid()[stone] != stone_of(defender); });
    }
  }
  return line;
}

// A whole ladder, or one move. Empty when the attacker has nothing to try.
std::vector<Move> CaptureReader::attack(const Position& position, Point target) {
  if (auto ladder = ladder_line(position, target); !ladder.empty()) return ladder;
  const std::vector<Point> ranked = ranked_moves(position, target);
  const std::optional<Point> kill = proven_kill(position, target, ranked);
  const Point point = kill ? *kill : likeliest(position, target, ranked);
  if (point.is_pass()) return {};
  return {{position.to_move(), point}};
}

// The legal and sensible moves in the fight, likeliest first.
std::vector<Point> CaptureReader::ranked_moves(const Position& position, Point target) {
  const Colour mover = position.to_move();
  const auto tactics = read_tactics(position.board(), mover);
  std::vector<float> policy;
  if (network_ != nullptr)
    policy = network_->evaluate({&position, random_.below(kSymmetries), PassHistory::Hidden}).policy;
  PointMap<double> weights;
  std::vector<Point> moves;
  for (const Point point : points_in_fight(position, target)) {
    if (!position.is_legal({mover, point})) continue;
    weights[point] = weight_in_fight(position.board(), {mover, point}, target, tactics[point]);
    if (!policy.empty()) weights[point] *= kPolicyFloor + policy[position.size().offset(point)];
    if (weights[point] > 0) moves.push_back(point);
  }
  std::ranges::stable_sort(moves, std::greater(), [&](Point point) { return weights[point]; });
  return moves;
}

// The pass when `ranked` is empty.
Point CaptureReader::likeliest(const Position& position, Point target, const std::vector<Point>& ranked) {
  if (ranked.empty()) return Point::pass();
  if (network_ != nullptr) return ranked.front();
  const Colour mover = position.to_move();
  Point best;
  float best_ownership = 0;
  for (const Point point : std::span(ranked).first(std::min(ranked.size(), kMovesPlayedOut))) {
    Board board = position.board();
    board.play({mover, point});
    const OwnershipMap map(board.size(),
                           run_playouts(board, opponent(mover), kPlayoutsPerMove, random_).ownership,
                           Colour::Black);
    if (!best.is_pass() && map.of(mover, target) < best_ownership + kOwnershipToOverrule) continue;
    best = point;
    best_ownership = map.of(mover, target);
  }
  return best;
}

// The likeliest move that the solver shows to kill. Every legal move is tried, since the one that kills may
// look senseless, as in a bent four.
std::optional<Point> CaptureReader::proven_kill(const Position& position, Point target,
                                                std::vector<Point> ranked) {
  auto fight = enclose(position.grid(), target, assumed_);
  if (!fight) return std::nullopt;
  fight->take_turn_from(position);
  const Colour attacker = position.to_move();
  for (const Point point : position.legal_points(attacker)) {
    if (!std::ranges::contains(ranked, point)) ranked.push_back(point);
  }
  for (const Point point : ranked) {
    if (!std::ranges::contains(fight->zone, point)) continue;
    const auto kills = allowance_.within(kNodesPerCaptureMove, [&] {
      return solver_.attacker_wins_without_threats(*fight, std::array{point}, allowance_);
    });
    if (!kills) break;
    if (*kills) return point;
  }
  return std::nullopt;
}

std::vector<Point> stones_captured_in(const Position& start, const std::vector<Move>& line) {
  std::vector<Point> captured;
  Position position = start;
  for (const Move move : line) {
    std::ignore = position.force(move);
    for (const Point stone : position.last_captured()) {
      // A point can be emptied twice, and only the first stone on it was there at the start.
      if (is_stone(start.grid()[stone]) && !std::ranges::contains(captured, stone)) captured.push_back(stone);
    }
  }
  return captured;
}

}  // namespace ponnuki
