#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "rules/grid.h"

namespace ponnuki {

// A closed part of the board, as a graph small enough for one machine word to hold any set of its nodes.
// A node is a point, a whole large chain, or all the walls of one colour, which cannot be captured.
class Fight {
 public:
  using Nodes = std::uint64_t;
  static constexpr int kMaxNodes = 64;
  // One more than the largest killing shape: whoever captures this many stones has room to live.
  static constexpr int kLargeChain = 7;

  struct State {
    PerColour<Nodes> stones;
    // The walls, and the ground won by capturing a large chain.
    Nodes uncapturable = 0;
    // The node closed by simple ko, if any.
    Nodes ko = 0;
  };

  // Every empty point beside `points` must be among them; other stones beside them are walls.
  // Nothing when they need too many nodes, or a chain among them has no liberty.
  static std::optional<Fight> over(const Grid& grid, const std::vector<Point>& points);

  const State& start() const { return start_; }
  // The empty set for a point outside the fight.
  Nodes node_at(Point point) const { return node_of_[point] == 0 ? 0 : Nodes{1} << (node_of_[point] - 1); }
  Nodes nodes_at(const std::vector<Point>& points) const;
  Nodes empties(const State& state) const { return all_ & ~(state.stones.black | state.stones.white); }

  // Nothing for a move that is illegal, or plainly useless: filling one's own eye, or
  // putting a large chain in atari.
  std::optional<State> after(const State& state, Colour colour, Nodes node) const;
  // The moves worth searching: the empty nodes, without those outside liberties that are just like another
  // or can gain nothing. Nodes of `target` are never left out.
  Nodes distinct_moves(const State& state, Colour colour, Nodes target) const;
  // What `colour` is sure to keep: the chains that live by Benson's algorithm, taking the walls as alive,
  // and the regions inside them where the other side has no room for two eyes.
  Nodes secure(const State& state, Colour colour) const;
  // Whether `colour` has all of `nodes` by area counting.
  bool counts_for(const State& state, Colour colour, Nodes nodes) const;

  static Nodes first_of(Nodes nodes) { return nodes & -nodes; }

 private:
  Fight() = default;

  // The neighbours of any of `nodes`.
  Nodes around(Nodes nodes) const {
    Nodes found = 0;
    for (; nodes != 0; nodes &= nodes - 1) found |= neighbours_[std::countr_zero(nodes)];
    return found;
  }
  struct Block {
    Nodes nodes;
    Nodes border;
  };
  // The nodes joined to `seed` through `within`, and the nodes that border them.
  Block block_of(Nodes seed, Nodes within) const {
    Nodes found = seed;
    Nodes reach = 0;
    for (Nodes fresh = seed; fresh != 0; found |= fresh) {
      reach |= around(fresh);
      fresh = reach & within & ~found;
    }
    return {found, reach & ~found};
  }
  bool is_large(Nodes chain) const { return (chain & large_) != 0 || std::popcount(chain) >= kLargeChain; }
  bool has_room_for_two_eyes(Nodes space, Nodes intruders) const;
  bool all_chains_have_liberties() const;

  std::array<Nodes, kMaxNodes> neighbours_{};
  // Each point's node, counted from 1; 0 outside the fight.
  PointMap<std::uint8_t> node_of_;
  Nodes all_ = 0;
  // The nodes that each stand for a whole large chain.
  Nodes large_ = 0;
  State start_;
};

}  // namespace ponnuki
