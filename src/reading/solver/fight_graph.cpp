#include "reading/solver/fight_graph.h"

#include <algorithm>

#include "rules/random.h"

namespace ponnuki::solver {
namespace {

Colour role_of(Colour colour, const Problem& problem) {
  return colour == problem.defender() ? kDefender : kAttacker;
}

FightGraph::Beyond beyond(const Problem& problem, Point point) {
  const Cell cell = problem.grid[point];
  if (cell == Cell::Edge) return FightGraph::Edge;
  const std::optional<Colour> owner = is_stone(cell) ? colour_of(cell) : problem.outside_owner;
  if (!owner) return FightGraph::OpenGround;
  return *owner == problem.defender() ? FightGraph::DefendersWall : FightGraph::AttackersWall;
}

bool is_well_formed(const Problem& problem) {
  const auto is_on_board = [&](Point point) { return problem.grid.size().contains(point); };
  const auto is_in_zone = [&](Point point) { return std::ranges::contains(problem.zone, point); };
  return is_target(problem.grid, problem.target) && std::ranges::all_of(problem.zone, is_on_board) &&
         std::ranges::all_of(problem.target, is_in_zone);
}

}  // namespace

std::unique_ptr<FightGraph> FightGraph::of(const Problem& problem) {
  std::unique_ptr<FightGraph> graph(new FightGraph);
  if (!is_well_formed(problem) || !graph->number_nodes(problem)) return nullptr;
  graph->stake_ = problem.stake;
  graph->escape_liberties_ = problem.escape_liberties;
  FightState& start = graph->start_;
  start.mover = role_of(problem.to_move, problem);
  if (problem.grid[problem.ko] == Cell::Empty) start.ko = graph->node_at_[problem.ko];
  for (const Point stone : problem.target) start.target |= only(graph->node_at(stone));
  for (const Point exit : problem.exits) graph->anchors_[kDefender] |= only(graph->node_at(exit));
  for (const Point point : problem.zone) graph->link(problem, point);
  graph->tabulate();

  for (const Colour colour : {kAttacker, kDefender}) {
    const Nodes breathing = graph->anchors(colour) | graph->around(graph->empties(start));
    const Nodes stones = start.stones[colour];
    if (graph->block_of(stones & breathing, stones).nodes != stones) return nullptr;
  }
  return graph;
}

bool FightGraph::number_nodes(const Problem& problem) {
  const Grid& grid = problem.grid;
  PointMap<bool> outside(true);
  for (const Point point : problem.zone) outside[point] = false;
  PointMap<bool> seen = outside;
  std::uint8_t count = 0;
  for (const Point point : grid.points()) {
    if (outside[point] || node_at_[point] != kNoNode) continue;
    if (count == kMaxZone) return false;
    const std::uint8_t node = count++;
    node_at_[point] = node;
    points_[node] = point;
    all_ |= only(node);
    if (!is_stone(grid[point])) continue;
    const Colour role = role_of(colour_of(grid[point]), problem);
    start_.stones[role] |= only(node);
    if (seen[point]) continue;
    const auto chain = flood(point, seen, [&](Point near) { return grid[near] == grid[point]; });
    if (std::ssize(chain) < kLargeChain) continue;
    large_ |= only(node);
    anchors_[opponent(role)] |= only(node);
    for (const Point stone : chain) node_at_[stone] = node;
  }
  return true;
}

void FightGraph::link(const Problem& problem, Point point) {
  const int node = node_at(point);
  constexpr std::array<std::array<int, 2>, 8> kSteps{
      {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
  int lost = problem.grid.size().line_of(point) == 1 ? 1 : 0;
  for (std::size_t i = 0; i < kSteps.size(); ++i) {
    const Point near = point.shifted(kSteps[i][0], kSteps[i][1]);
    const bool is_inside = node_at(near) != kNoNode;
    const std::uint8_t place = is_inside ? node_at_[near] : std::uint8_t{beyond(problem, near)};
    surroundings_[node][i] = place;
    const bool is_diagonal = i >= 4;
    if (is_inside) {
      if (place != node) (is_diagonal ? diagonals_ : neighbours_)[node] |= only(place);
    } else if (is_diagonal) {
      lost += place == AttackersWall ? 1 : 0;
    } else {
      if (place == AttackersWall || place == OpenGround) anchors_[kAttacker] |= only(node);
      if (place == DefendersWall || place == OpenGround) anchors_[kDefender] |= only(node);
    }
  }
  lost_diagonals_[node] = static_cast<std::uint8_t>(lost);
}

void FightGraph::tabulate() {
  for (int byte = 0; byte < 8; ++byte) {
    for (unsigned bits = 1; bits < 256; ++bits) {
      around_byte_[byte][bits] =
          around_byte_[byte][bits & (bits - 1)] | neighbours_[8 * byte + std::countr_zero(bits)];
    }
  }
  const auto sign = [&](std::uint64_t value) { signature_ = scramble(signature_ + 1) ^ value; };
  for (const int node : Each(all_)) {
    sign(neighbours_[node]);
    sign(diagonals_[node]);
    sign(lost_diagonals_[node]);
  }
  for (const Nodes nodes : {anchors_.black, anchors_.white, large_, start_.target}) sign(nodes);
  sign(static_cast<std::uint64_t>(stake_));
  sign(escape_liberties_);
  sign(0);
}

FightState FightGraph::after_pass(const FightState& state) {
  return {.stones = state.stones,
          .target = state.target,
          .mover = opponent(state.mover),
          .threats = state.waiting ? std::int8_t{0} : state.threats};
}

}  // namespace ponnuki::solver
