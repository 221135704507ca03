#include "reading/solver/relevance.h"

namespace ponnuki::solver {
namespace {

// Adds the chain, and one of `liberties` unless it has one in the zone already. A liberty on the inside is
// preferred, since it is the likelier to join the zone anyway.
Nodes with_liberty(const FightGraph& graph, Nodes zone, Colour colour, const Block& chain, Nodes liberties) {
  zone |= chain.nodes;
  liberties &= chain.border;
  if ((chain.nodes & graph.anchors(colour)) != 0 || (liberties & zone) != 0) return zone;
  const Nodes inner = liberties & ~graph.anchors(kAttacker);
  return zone | first_of(inner != 0 ? inner : liberties);
}

}  // namespace

Nodes closed_zone(const FightGraph& graph, const FightState& state, Nodes zone) {
  for (const Colour colour : {kAttacker, kDefender}) {
    graph.each_block(zone, state.stones[colour], [&](const Block& chain) {
      zone = with_liberty(graph, zone, colour, chain, graph.empties(state));
    });
  }
  return zone;
}

Nodes zone_with_suicide(const FightGraph& graph, const FightState& state, Nodes zone, int node) {
  const Block smothered = graph.block_of(only(node), state.stones[state.mover]);
  zone |= smothered.nodes | smothered.border;
  const Colour other = opponent(state.mover);
  graph.each_block(graph.neighbours(node), state.stones[other], [&](const Block& chain) {
    zone = with_liberty(graph, zone, other, chain, graph.empties(state) & ~only(node));
  });
  return zone;
}

}  // namespace ponnuki::solver
