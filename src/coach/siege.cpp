#include "coach/siege.h"

#include <tuple>

#include "coach/tactics.h"

namespace ponnuki {
namespace {

constexpr int kLongestSiege = 40;
// The network would leave a dead group alone, so it is pushed towards the liberties.
constexpr float kLibertyBonus = 8;

// How much each point has to do with the fight: 0, 1, or kLibertyBonus.
PointMap<float> siege_weights(const Position& position, Point stone) {
  const Grid& grid = position.grid();
  const Chain chain = grid.connected(stone);
  const std::vector<Point> liberties = grid.adjacent(chain, Cell::Empty);
  PointMap<float> weights;
  for (const Point point : grid.adjacent(liberties, Cell::Empty)) weights[point] = 1;
  // Chains of either side that touch it or its liberties are in the fight when short of liberties themselves.
  for (const Cell side : {Cell::Black, Cell::White}) {
    for (const auto& neighbours : {grid.adjacent(chain, side), grid.adjacent(liberties, side)}) {
      for (const Point near : neighbours) {
        const auto theirs = position.board().liberties<5>(near);
        if (theirs.full()) continue;
        for (const Point point : theirs) weights[point] = 1;
      }
    }
  }
  const bool attacking = grid[stone] != stone_of(position.to_move());
  for (const Point point : liberties) weights[point] = attacking ? kLibertyBonus : 1;
  return weights;
}

Point siege_move(const Position& position, Point stone, Evaluator& network) {
  const Colour mover = position.to_move();
  const Board& board = position.board();
  const bool defending = board[stone] == stone_of(mover);
  const PointMap<float> weights = siege_weights(position, stone);
  const Evaluation seen = network.evaluate({.position = &position, .pass_history = PassHistory::Hidden});
  Point best = Point::pass();
  float highest = 0;
  for (const Point point : position.size().points()) {
    const float merit = weights[point] * seen.policy[position.size().offset(point)];
    if (merit <= highest || !position.is_legal({mover, point})) continue;
    // The proof is worth nothing if the defender helps it along.
    const bool helps_attacker =
        board.grid().is_eye(point, mover) ||
        (board.is_self_atari({mover, point}) && board.chain_size_after({mover, point}) > 1);
    if (defending && helps_attacker && board.stones_captured_by({mover, point}) == 0) continue;
    highest = merit;
    best = point;
  }
  return best;
}

}  // namespace

std::vector<Move> read_siege(Position position, Point stone, Evaluator& network) {
  const Cell owner = position.grid()[stone];
  std::vector<Move> line;
  while (std::ssize(line) < kLongestSiege && position.grid()[stone] == owner) {
    const bool attacking = stone_of(position.to_move()) != owner;
    if (const auto finish = attacking ? ladder_line(position, stone) : std::vector<Move>(); !finish.empty()) {
      line.insert(line.end(), finish.begin(), finish.end());
      return line;
    }
    line.push_back({position.to_move(), siege_move(position, stone, network)});
    if (attacking && line.back().point.is_pass()) break;
    std::ignore = position.play(line.back());
  }
  return {};
}

}  // namespace ponnuki
