#pragma once

#include "reading/solver/fight_graph.h"

namespace ponnuki::solver {

// The liberties of every chain in one state, and what each move of the side to move would do to them.
class Liberties {
 public:
  // Stands for the liberties of a chain that cannot be captured.
  static constexpr int kUnlimited = kMaxZone;

  Liberties(const FightGraph& graph, const FightState& state);

  // Without suicides, and without the ko unless the mover has a threat to spend.
  Nodes legal_moves() const { return legal_; }
  // Of the chain that has a stone at `node`.
  int count(int node) const { return count_[node]; }
  // These are for a legal move at `node`.
  Nodes captured_by(int node) const { return captured_[node]; }
  Nodes chain_after(int node) const { return joined_[node].nodes | only(node); }
  int count_after(int node) const;

 private:
  const FightGraph& graph_;
  Nodes empties_;
  Nodes anchors_;
  Nodes legal_;
  // Only the entries of stones, or of empty nodes, are set: filling all would cost more than the rest.
  std::array<std::uint8_t, kMaxZone> count_;
  std::array<Nodes, kMaxZone> captured_;
  struct Joined {
    Nodes nodes;
    Nodes border;
  };
  // The mover's chains beside each empty node.
  std::array<Joined, kMaxZone> joined_;
};

}  // namespace ponnuki::solver
