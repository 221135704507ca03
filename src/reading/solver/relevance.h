#pragma once

#include "reading/solver/fight_graph.h"

// Relevance zones (Thomsen, 2000; Shih and others, 2022). A proof's zone is a set of nodes such that the same
// proof wins in every position that agrees on them. So when a move is refuted by a proof whose zone it is not
// in, that proof refutes every other move outside the zone too.
namespace ponnuki::solver {

// `zone` with the whole of each chain that it touches and one liberty of each, so that no move outside it can
// capture a stone inside it. Every proof's zone is closed in this way.
Nodes closed_zone(const FightGraph& graph, const FightState& state, Nodes zone);

// What a move at `node` that took `captured` depends on, if it is to leave the same stones on `zone`.
inline Nodes zone_before_move(const FightGraph& graph, Nodes zone, int node, Nodes captured) {
  zone |= only(node);
  return (captured & zone) == 0 ? zone : zone | captured | graph.around(captured | only(node));
}

// `zone` with what makes a move at the empty `node` a suicide.
Nodes zone_with_suicide(const FightGraph& graph, const FightState& state, Nodes zone, int node);

}  // namespace ponnuki::solver
