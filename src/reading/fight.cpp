#include "reading/fight.h"

#include <algorithm>
#include <span>

namespace ponnuki {

std::optional<Fight> Fight::over(const Grid& grid, const std::vector<Point>& points) {
  Fight fight;
  const PerColour<Nodes> walls{1, 2};
  fight.start_ = {.stones = walls, .uncapturable = walls.black | walls.white};
  fight.all_ = fight.start_.uncapturable;
  int count = 2;
  PointMap<bool> outside(true);
  for (const Point point : points) outside[point] = false;
  for (const Point point : points) {
    if (fight.node_of_[point] != 0) continue;
    if (count == kMaxNodes) return std::nullopt;
    fight.node_of_[point] = static_cast<std::uint8_t>(++count);
    const Nodes node = fight.node_at(point);
    fight.all_ |= node;
    if (!is_stone(grid[point])) continue;
    fight.start_.stones[colour_of(grid[point])] |= node;
    PointMap<bool> seen = outside;
    const auto chain = flood(point, seen, [&](Point near) { return grid[near] == grid[point]; });
    if (std::ssize(chain) < kLargeChain) continue;
    fight.large_ |= node;
    for (const Point stone : chain) fight.node_of_[stone] = fight.node_of_[point];
  }

  for (const Point point : points) {
    const Nodes node = fight.node_at(point);
    for (const Point near : point.neighbours()) {
      if (grid[near] == Cell::Edge) continue;
      const Nodes other = fight.node_of_[near] != 0 ? fight.node_at(near) : walls[colour_of(grid[near])];
      if (other == node) continue;
      fight.neighbours_[std::countr_zero(node)] |= other;
      fight.neighbours_[std::countr_zero(other)] |= node;
    }
  }
  if (!fight.all_chains_have_liberties()) return std::nullopt;
  return fight;
}

bool Fight::all_chains_have_liberties() const {
  const Nodes with_liberty = start_.uncapturable | around(empties(start_));
  return std::ranges::all_of(std::array{start_.stones.black, start_.stones.white}, [&](Nodes stones) {
    return block_of(stones & with_liberty, stones).nodes == stones;
  });
}

Fight::Nodes Fight::nodes_at(const std::vector<Point>& points) const {
  Nodes nodes = 0;
  for (const Point point : points) nodes |= node_at(point);
  return nodes;
}

// Take a gap between a wall and a single chain, in which every point touches both. No eye can form there and
// no liberty can be gained. So the chain's owner never needs to play in it, and the wall's owner needs to try
// only one such point for each chain.
Fight::Nodes Fight::distinct_moves(const State& state, Colour colour, Nodes target) const {
  const Nodes vacant = empties(state);
  Nodes moves = vacant;
  for (const Colour outer : {Colour::Black, Colour::White}) {
    const Block wall = block_of(state.uncapturable & state.stones[outer], state.stones[outer]);
    Nodes pressed = 0;
    for (Nodes left = wall.border & vacant; left != 0;) {
      const Block gap = block_of(first_of(left), vacant);
      left &= ~gap.nodes;
      const Nodes inner = gap.border & ~wall.nodes;
      if ((gap.nodes & (target | ~wall.border)) != 0 || (inner & state.stones[outer]) != 0) continue;
      const Block chain = block_of(first_of(inner), state.stones[opponent(outer)]);
      if (inner != 0 && ((inner & ~chain.nodes) != 0 || (gap.nodes & ~chain.border) != 0)) continue;
      const bool is_new =
          colour == outer && (chain.nodes & ~pressed) != 0 && (chain.nodes & state.uncapturable) == 0;
      moves &= ~gap.nodes | (is_new ? first_of(gap.nodes) : 0);
      pressed |= chain.nodes;
    }
  }
  return moves;
}

std::optional<Fight::State> Fight::after(const State& state, Colour colour, Nodes node) const {
  if (node == state.ko) return std::nullopt;
  State next = state;
  Nodes& own = next.stones[colour];
  Nodes& theirs = next.stones[opponent(colour)];
  own |= node;
  next.ko = 0;

  const Nodes beside = around(node);
  const Nodes vacant = empties(next);
  Nodes captured = 0;
  for (Nodes left = beside & theirs; left != 0;) {
    const Block chain = block_of(first_of(left), theirs);
    left &= ~chain.nodes;
    if ((chain.nodes & next.uncapturable) == 0 && (chain.border & vacant) == 0) captured |= chain.nodes;
  }
  theirs &= ~captured;
  if (is_large(captured)) {
    own |= captured;
    next.uncapturable |= captured;
    return next;
  }

  if ((beside & ~own) == 0 && (beside & ~block_of(first_of(beside), state.stones[colour]).nodes) == 0)
    return std::nullopt;
  const Block chain = block_of(node, own);
  if ((chain.nodes & next.uncapturable) != 0) return next;
  const int liberties = std::popcount(chain.border & empties(next));
  if (liberties == 0 || (liberties == 1 && captured == 0 && is_large(chain.nodes))) return std::nullopt;
  if (liberties == 1 && chain.nodes == node && std::has_single_bit(captured)) next.ko = captured;
  return next;
}

// Two eyes need two points that do not touch. They also do not fit in a killing shape once an intruder stands
// on its vital point. That is the point which touches all the others, except perhaps the empty far corner of
// a square of four.
bool Fight::has_room_for_two_eyes(Nodes space, Nodes intruders) const {
  const int count = std::popcount(space);
  if (count <= 2) return count == 2 && (around(first_of(space)) & space) == 0;
  if (count >= kLargeChain) return true;
  for (Nodes left = space & intruders; left != 0; left &= left - 1) {
    const Nodes arms = around(first_of(left)) & space;
    const Nodes far = space & ~arms & ~first_of(left);
    if (far == 0) return false;
    if (std::has_single_bit(far) && (far & intruders) == 0 && std::popcount(around(far) & arms) == 2)
      return false;
  }
  return true;
}

Fight::Nodes Fight::secure(const State& state, Colour colour) const {
  const Nodes own = state.stones[colour];
  const Nodes vacant = empties(state);

  std::array<Block, kMaxNodes> regions;
  int region_count = 0;
  for (Nodes left = all_ & ~own; left != 0;) {
    const Block region = block_of(first_of(left), all_ & ~own);
    left &= ~region.nodes;
    if ((region.nodes & state.uncapturable) == 0) regions[region_count++] = region;
  }
  std::array<Block, kMaxNodes> chains;
  int chain_count = 0;
  for (Nodes left = own; left != 0; left &= ~chains[chain_count++].nodes)
    chains[chain_count] = block_of(first_of(left), own);

  Nodes alive = own;
  const auto has_two_eyes = [&](const Block& chain) {
    int eyes = 0;
    for (const Block& region : std::span(regions).first(region_count)) {
      if ((region.border & ~alive) == 0 && (region.nodes & vacant & ~chain.border) == 0) ++eyes;
    }
    return eyes >= 2;
  };
  Nodes covered = 0;
  for (Nodes before = ~alive; before != alive;) {
    before = alive;
    covered = 0;
    for (const Block& chain : std::span(chains).first(chain_count)) {
      if ((chain.nodes & alive) == 0) continue;
      if ((chain.nodes & state.uncapturable) != 0 || has_two_eyes(chain)) {
        covered |= chain.border;
      } else {
        alive &= ~chain.nodes;
      }
    }
  }

  Nodes kept = alive;
  const Nodes theirs = state.stones[opponent(colour)];
  for (Nodes left = all_ & ~alive; left != 0;) {
    const Nodes region = block_of(first_of(left), all_ & ~alive).nodes;
    left &= ~region;
    const Nodes space = region & ~theirs & ~covered;
    if ((region & state.uncapturable) == 0 && (region & covered) != 0 && (space & large_) == 0 &&
        !has_room_for_two_eyes(space, own)) {
      kept |= region;
    }
  }
  return kept;
}

bool Fight::counts_for(const State& state, Colour colour, Nodes nodes) const {
  const Nodes vacant = empties(state);
  return ((nodes | block_of(nodes & vacant, vacant).border) & state.stones[opponent(colour)]) == 0;
}

}  // namespace ponnuki
