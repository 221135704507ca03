#include "judge/fight.h"

#include <span>

namespace ponnuki {

std::optional<Fight> Fight::over(const Grid& grid, const std::vector<Point>& points) {
  Fight fight;
  const PerColour<Nodes> walls{1, 2};
  fight.start_ = {.stones = walls, .immortal = walls.black | walls.white};
  fight.all_ = fight.start_.immortal;
  int count = 2;
  for (const Point point : points) {
    if (fight.node_of_[point] != 0) continue;
    if (count == kMaxNodes) return std::nullopt;
    fight.node_of_[point] = static_cast<std::uint8_t>(++count);
    const Nodes node = fight.node_at(point);
    fight.all_ |= node;
    if (!is_stone(grid[point])) continue;
    fight.start_.stones[colour_of(grid[point])] |= node;
    const auto chain = grid.connected(point);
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
  return fight;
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
    if ((chain.nodes & next.immortal) == 0 && (chain.border & vacant) == 0) captured |= chain.nodes;
  }
  theirs &= ~captured;
  if (is_large(captured)) {
    own |= captured;
    next.immortal |= captured;
    return next;
  }

  if ((beside & ~own) == 0 && (beside & ~block_of(first_of(beside), state.stones[colour]).nodes) == 0)
    return std::nullopt;
  const Block chain = block_of(node, own);
  if ((chain.nodes & next.immortal) != 0) return next;
  const int liberties = std::popcount(chain.border & empties(next));
  if (liberties == 0 || (liberties == 1 && captured == 0 && is_large(chain.nodes))) return std::nullopt;
  if (liberties == 1 && chain.nodes == node && std::has_single_bit(captured)) next.ko = captured;
  return next;
}

// Two eyes need two points that do not touch.
bool Fight::has_room_for_two_eyes(Nodes points) const {
  const int count = std::popcount(points);
  return count > 2 || (count == 2 && (around(first_of(points)) & points) == 0);
}

Fight::Nodes Fight::secure(const State& state, Colour colour) const {
  const Nodes own = state.stones[colour];
  const Nodes vacant = empties(state);

  std::array<Block, kMaxNodes> regions;
  int region_count = 0;
  for (Nodes left = all_ & ~own; left != 0;) {
    const Block region = block_of(first_of(left), all_ & ~own);
    left &= ~region.nodes;
    if ((region.nodes & state.immortal) == 0) regions[region_count++] = region;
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
      if ((chain.nodes & state.immortal) != 0 || has_two_eyes(chain)) {
        covered |= chain.border;
      } else {
        alive &= ~chain.nodes;
      }
    }
  }

  Nodes kept = alive;
  for (const Block& region : std::span(regions).first(region_count)) {
    if ((region.border & ~alive) == 0 && !has_room_for_two_eyes(region.nodes & ~covered))
      kept |= region.nodes;
  }
  return kept;
}

bool Fight::counts_for(const State& state, Colour colour, Nodes node) const {
  const Nodes vacant = empties(state);
  if ((node & vacant) == 0) return (node & state.stones[colour]) != 0;
  return (block_of(node, vacant).border & state.stones[opponent(colour)]) == 0;
}

}  // namespace ponnuki
