#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <memory>

#include "reading/solver/problem.h"

namespace ponnuki::solver {

// A set of a fight's nodes, one to a bit.
using Nodes = std::uint64_t;
// Stands for the pass, and for no ko.
inline constexpr std::uint8_t kNoNode = kMaxZone;

// Inside the solver, colours are swapped where needed so that Black attacks.
inline constexpr Colour kAttacker = Colour::Black;
inline constexpr Colour kDefender = Colour::White;

constexpr Nodes only(int node) {
  return node == kNoNode ? 0 : Nodes{1} << node;
}
constexpr Nodes first_of(Nodes nodes) {
  return nodes & -nodes;
}
constexpr bool has_several(Nodes nodes) {
  return (nodes & (nodes - 1)) != 0;
}

// Lets a loop visit a set: for (const int node : Each(nodes)).
struct Each {
  Nodes left;

  Each begin() const { return *this; }
  static Each end() { return {0}; }
  int operator*() const { return std::countr_zero(left); }
  void operator++() { left &= left - 1; }
  bool operator==(const Each&) const = default;
};

struct FightState {
  PerColour<Nodes> stones;
  // The target stones that have never been captured.
  Nodes target = 0;
  Colour mover = kAttacker;
  // Where the mover may not take back a ko, unless it spends a threat.
  std::uint8_t ko = kNoNode;
  // Ko threats outside the zone: the attacker's if positive, the defender's if negative.
  std::int8_t threats = 0;
  // The attacker has just passed, to remove the defender's ko threats. They are gone if the defender passes.
  bool waiting = false;

  bool mover_has_threat() const { return threats * sign_of(mover) > 0; }
};

// A connected set of nodes, and the nodes next to it.
struct Block {
  Nodes nodes = 0;
  Nodes border = 0;
};

// A problem's zone as a graph, so that one machine word holds any set of its points, whatever the zone's
// shape and the board's size. A node is a point, or a whole large chain.
class FightGraph {
 public:
  // What surrounds a node: other nodes, and these for the points that are not in the zone.
  enum Beyond : std::uint8_t { Edge = kMaxZone, AttackersWall, DefendersWall, OpenGround, Places };
  // The four neighbours clockwise from above, then the four diagonals clockwise from the upper right.
  using Surroundings = std::array<std::uint8_t, 8>;

  // Null when the zone has too many nodes, the target is not as Problem asks, or a chain has no liberty.
  static std::unique_ptr<FightGraph> of(const Problem& problem);

  const FightState& start() const { return start_; }
  Stake stake() const { return stake_; }
  int escape_liberties() const { return escape_liberties_; }
  // Equal for two graphs only if the same state means the same in both.
  std::uint64_t signature() const { return signature_; }

  Nodes all() const { return all_; }
  Nodes target() const { return start_.target; }
  // The nodes that each stand for a large chain.
  Nodes large() const { return large_; }
  // The nodes where a stone of `colour` cannot be captured.
  Nodes anchors(Colour colour) const { return anchors_[colour]; }
  Nodes empties(const FightState& state) const { return all_ & ~(state.stones.black | state.stones.white); }

  // kNoNode for a point outside the zone, and the pass for kNoNode.
  int node_at(Point point) const { return node_at_[point]; }
  Point point_of(int node) const { return points_[node]; }

  Nodes neighbours(int node) const { return neighbours_[node]; }
  const Surroundings& surroundings(int node) const { return surroundings_[node]; }
  // The neighbours of any of `nodes`.
  Nodes around(Nodes nodes) const {
    Nodes found = 0;
    for (int byte = 0; byte < 8; ++byte) found |= around_byte_[byte][(nodes >> (8 * byte)) & 0xff];
    return found;
  }
  // The nodes joined to `seed` through `within`.
  Block block_of(Nodes seed, Nodes within) const {
    Nodes reach = around(seed);
    while ((reach & within & ~seed) != 0) {
      seed |= reach & within;
      reach = around(seed);
    }
    return {seed, reach & ~seed};
  }
  // Calls visit(block) for each connected part of `within` that has a node of `seeds`.
  void each_block(Nodes seeds, Nodes within, auto visit) const {
    for (Nodes left = seeds & within; left != 0;) {
      const Block block = block_of(first_of(left), within);
      left &= ~block.nodes;
      visit(block);
    }
  }
  // The stones of `colour` that cannot be captured.
  Block anchored(const FightState& state, Colour colour) const {
    return block_of(state.stones[colour] & anchors_[colour], state.stones[colour]);
  }
  // Whether the diagonals would make an eye at `node` false, with the attacker on `hostile` and the outside.
  bool is_false_eye(int node, Nodes hostile) const {
    const Nodes taken = diagonals_[node] & hostile;
    return lost_diagonals_[node] + (taken != 0 ? 1 : 0) + (has_several(taken) ? 1 : 0) >= 2;
  }

  // The state after a legal move at `node` that takes the stones `captured`.
  FightState after_move(const FightState& state, int node, Nodes captured) const;
  static FightState after_pass(const FightState& state);

 private:
  FightGraph() = default;

  bool number_nodes(const Problem& problem);
  void link(const Problem& problem, Point point);
  void tabulate();

  std::array<std::array<Nodes, 256>, 8> around_byte_{};
  std::array<Nodes, kMaxZone> neighbours_{};
  std::array<Nodes, kMaxZone> diagonals_{};
  // The diagonals that are the attacker's from the start, and one more on the edge.
  std::array<std::uint8_t, kMaxZone> lost_diagonals_{};
  std::array<Surroundings, kMaxZone> surroundings_{};
  std::array<Point, kMaxZone + 1> points_{};
  PointMap<std::uint8_t> node_at_{kNoNode};
  PerColour<Nodes> anchors_;
  Nodes all_ = 0;
  Nodes large_ = 0;
  FightState start_;
  Stake stake_ = Stake::Life;
  int escape_liberties_ = 0;
  std::uint64_t signature_ = 0;
};

inline FightState FightGraph::after_move(const FightState& state, int node, Nodes captured) const {
  const Colour mover = state.mover;
  FightState next{.stones = state.stones,
                  .target = state.target & ~captured,
                  .mover = opponent(mover),
                  .threats = state.threats};
  next.stones[mover] |= only(node);
  if (captured == 0) return next;

  if (node == state.ko) next.threats = static_cast<std::int8_t>(state.threats - sign_of(mover));
  next.stones[next.mover] &= ~captured;
  if ((captured & large_) != 0) {
    // The ground that a large chain leaves is the captor's for good: its node is one of the captor's anchors.
    next.stones[mover] |= block_of(captured & large_, captured).nodes;
  } else if (!has_several(captured) && (neighbours_[node] & ~state.stones[next.mover]) == 0 &&
             (only(node) & anchors_[mover]) == 0) {
    next.ko = static_cast<std::uint8_t>(std::countr_zero(captured));
  }
  return next;
}

}  // namespace ponnuki::solver
