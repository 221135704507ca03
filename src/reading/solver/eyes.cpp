#include "reading/solver/eyes.h"

namespace ponnuki::solver {

UnconditionalLife::UnconditionalLife(const FightGraph& graph, const FightState& state, Colour colour)
    : graph_(graph),
      empties_(graph.empties(state)),
      anchored_(graph.anchored(state, colour).nodes),
      alive_(anchored_) {
  const Nodes own = state.stones[colour];
  const Nodes rest = graph.all() & ~own;
  const Nodes exposed = rest & (graph.anchors(opponent(colour)) | (empties_ & ~graph.around(own)));
  const Nodes enclosed = rest & ~graph.block_of(exposed, rest).nodes;
  if (!has_several(enclosed)) return;
  graph.each_block(enclosed, enclosed,
                   [&](const Block& region) { regions_[region_count_++] = {region.nodes, region.border}; });
  if (region_count_ < 2) return;

  alive_ |= graph.block_of(graph.around(enclosed) & own, own).nodes;
  for (Nodes before = 0; before != alive_;) {
    before = alive_;
    graph.each_block(before & ~anchored_, own, [&](const Block& chain) {
      int eyes = 0;
      for (int region = 0; region < region_count_; ++region) eyes += is_vital(region, chain) ? 1 : 0;
      if (eyes < 2) alive_ &= ~chain.nodes;
    });
  }
}

bool UnconditionalLife::is_vital(int region, const Block& chain) const {
  const auto [nodes, border] = regions_[region];
  return (border & ~alive_) == 0 && (nodes & empties_ & ~chain.border) == 0;
}

Nodes UnconditionalLife::support_of(Nodes stones) const {
  Nodes support = 0;
  for (Nodes needed = stones; needed != 0; needed &= ~support) {
    const Block chain = graph_.block_of(first_of(needed), alive_);
    support |= chain.nodes;
    int eyes = (chain.nodes & anchored_) != 0 ? 2 : 0;
    for (int region = 0; region < region_count_ && eyes < 2; ++region) {
      if (!is_vital(region, chain)) continue;
      ++eyes;
      support |= regions_[region].nodes;
      needed |= regions_[region].border;
    }
  }
  return support;
}

Nodes possible_eyes(const FightGraph& graph, const Block& safe, Nodes ground) {
  Nodes eyes = ground & ~safe.nodes & ~safe.border & ~graph.anchors(kAttacker);
  for (const int node : Each(eyes)) {
    if (graph.is_false_eye(node, safe.nodes)) eyes &= ~only(node);
  }
  return eyes;
}

// Two eyes need two points that do not touch. Nor do they fit once an intruder stands on a point that touches
// all the others: whenever it is captured with room to spare, it is played again.
bool has_room_for_two_eyes(const FightGraph& graph, Nodes space, Nodes intruders) {
  if (!has_several(space)) return false;
  if (!has_several(space & ~first_of(space))) return (graph.around(first_of(space)) & space) == 0;
  for (const int node : Each(space & intruders)) {
    if ((space & ~graph.neighbours(node)) == only(node)) return false;
  }
  return true;
}

}  // namespace ponnuki::solver
