#include "reading/solver/reasons.h"

#include <utility>

#include "reading/solver/eyes.h"

namespace ponnuki::solver {
namespace {

// For a group that is known to be dead. Counts what looks like an eye: a space that its stones close off.
Reason lack_of_eyes(const FightGraph& graph, const FightState& state) {
  const Block safe = graph.anchored(state, kAttacker);
  const Nodes ground = graph.block_of(state.target, graph.all() & ~safe.nodes).nodes;
  const Nodes spaces = ground & ~state.stones[kDefender];
  const Nodes real = possible_eyes(graph, safe, spaces);
  if (real == 0) return Reason::NoEye;
  int closed = 0;
  graph.each_block(spaces, spaces, [&](const Block& space) {
    if ((space.nodes & (safe.border | graph.anchors(kAttacker))) == 0 || (space.nodes & real) != 0) ++closed;
  });
  return closed > 1 ? Reason::FalseEye : Reason::OneEye;
}

}  // namespace

Reason reason_for(const FightGraph& graph, const FightState& state, Finish finish) {
  switch (finish) {
    case Finish::Captured:
      return Reason::Captured;
    case Finish::NoRoomForTwoEyes:
      return lack_of_eyes(graph, state);
    case Finish::Separated:
      return Reason::Separated;
    case Finish::TwoEyes:
      return Reason::TwoEyes;
    case Finish::Escaped:
      return Reason::Escaped;
    case Finish::Joined:
      return Reason::Joined;
  }
  std::unreachable();
}

Reason reason_when_unopposed(Stake stake, Colour winner) {
  switch (stake) {
    case Stake::Life:
    case Stake::Points:
      return winner == kAttacker ? Reason::Trapped : Reason::TwoEyes;
    case Stake::Capture:
      return winner == kAttacker ? Reason::Trapped : Reason::Escaped;
    case Stake::Connection:
      return winner == kAttacker ? Reason::Separated : Reason::Joined;
  }
  std::unreachable();
}

}  // namespace ponnuki::solver
