#include "reading/solver/move_order.h"

#include <algorithm>

#include "reading/solver/eyes.h"

namespace ponnuki::solver {

void estimate_moves(const FightGraph& graph, const FightState& state, const Liberties& liberties,
                    MoveEstimates& estimates) {
  const Colour mover = state.mover;
  const Nodes empties = graph.empties(state);
  const Block target = graph.block_of(state.target, state.stones[kDefender]);
  const Nodes eyes =
      possible_eyes(graph, graph.anchored(state, kAttacker), graph.all() & ~state.stones[kDefender]);
  const bool is_tactical = graph.stake() == Stake::Capture || graph.stake() == Stake::Connection;
  std::array<int, kMaxZone> scores;
  int best = -100;
  for (const int node : Each(liberties.legal_moves())) {
    const Nodes near = graph.neighbours(node);
    int score = (target.border & only(node)) != 0 ? (is_tactical ? 5 : 1) : 0;
    if (!is_tactical) score += 2 * std::popcount(near & eyes) + ((eyes & only(node)) != 0 ? 1 : 0);
    if ((near & empties) != 0) ++score;
    if (liberties.captured_by(node) != 0) score += (liberties.captured_by(node) & state.target) != 0 ? 10 : 3;
    const int after = liberties.count_after(node);
    if (after == 1) score -= 2;
    for (const int stone : Each(near & ~empties)) {
      const bool is_own = (state.stones[mover] & only(stone)) != 0;
      if (is_own && liberties.count(stone) == 1 && after > 1)
        score += (target.nodes & only(stone)) != 0 ? 6 : 2;
      if (!is_own && liberties.count(stone) == 2 && after > 1) score += 2;
    }
    if ((near & ~state.stones[mover]) == 0) score -= 3;
    scores[node] = score;
    best = std::max(best, score);
  }
  for (const int node : Each(liberties.legal_moves())) {
    const int behind = best - scores[node];
    estimates[node] = {static_cast<std::uint32_t>(8 + 4 * behind + behind * behind), 8};
  }
  estimates[kNoNode] = {40, 8};
}

}  // namespace ponnuki::solver
