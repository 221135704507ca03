#include "reading/solver/liberties.h"

namespace ponnuki::solver {

Liberties::Liberties(const FightGraph& graph, const FightState& state)
    : graph_(graph),
      empties_(graph.empties(state)),
      anchors_(graph.anchors(state.mover)),
      legal_(empties_ & (graph.around(empties_) | anchors_)) {
  for (const int node : Each(empties_)) {
    captured_[node] = 0;
    joined_[node] = {0, graph.neighbours(node)};
  }
  for (const Colour colour : {kAttacker, kDefender}) {
    const auto record = [&](const Block& chain, int count) {
      const Nodes liberties = chain.border & empties_;
      for (const int stone : Each(chain.nodes)) count_[stone] = static_cast<std::uint8_t>(count);
      if (colour == state.mover) {
        if (count > 1) legal_ |= liberties;
        for (const int liberty : Each(liberties)) {
          joined_[liberty].nodes |= chain.nodes;
          joined_[liberty].border |= chain.border;
        }
      } else if (count == 1) {
        legal_ |= liberties;
        captured_[std::countr_zero(liberties)] |= chain.nodes;
      }
    };
    const Block safe = graph.anchored(state, colour);
    record(safe, kUnlimited);
    graph.each_block(~safe.nodes, state.stones[colour],
                     [&](const Block& chain) { record(chain, std::popcount(chain.border & empties_)); });
  }
  if (!state.mover_has_threat()) legal_ &= ~only(state.ko);
}

int Liberties::count_after(int node) const {
  if (((chain_after(node) | (captured_[node] & graph_.large())) & anchors_) != 0) return kUnlimited;
  return std::popcount(joined_[node].border & (empties_ | captured_[node]) & ~only(node));
}

}  // namespace ponnuki::solver
