#pragma once

#include "reading/solver/fight_graph.h"

namespace ponnuki::solver {

// Benson's algorithm (1976): the stones that cannot be captured even if their side always passes. Anchored
// stones are taken to live.
class UnconditionalLife {
 public:
  UnconditionalLife(const FightGraph& graph, const FightState& state, Colour colour);

  Nodes alive() const { return alive_; }
  // The living chains that hold `stones`, with all the eyes and other chains that they depend on.
  Nodes support_of(Nodes stones) const;

 private:
  bool is_vital(int region, const Block& chain) const;

  const FightGraph& graph_;
  Nodes empties_;
  Nodes anchored_;
  Nodes alive_;
  // The enclosed regions in which every empty node touches a stone. Only the first `region_count_` are set.
  struct Region {
    Nodes nodes;
    Nodes border;
  };
  std::array<Region, kMaxZone> regions_;
  int region_count_ = 0;
};

// The nodes of `ground` that could ever be real eyes of the defender, given the attacker's safe stones.
Nodes possible_eyes(const FightGraph& graph, const Block& safe, Nodes ground);

// Whether two eyes can still be made of the nodes `space`, of which the other side holds `intruders`.
bool has_room_for_two_eyes(const FightGraph& graph, Nodes space, Nodes intruders);

}  // namespace ponnuki::solver
