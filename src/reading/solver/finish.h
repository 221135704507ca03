#pragma once

#include <optional>

#include "reading/solver/fight_graph.h"

namespace ponnuki::solver {

// The ways in which a fight ends with no need for more reading.
enum class Finish : std::uint8_t {
  // The attacker has won.
  Captured,
  NoRoomForTwoEyes,
  Separated,
  // The defender has won.
  TwoEyes,
  // The target has enough liberties, or has joined the outside.
  Escaped,
  Joined,
};

constexpr bool attacker_wins(Finish finish) {
  return finish <= Finish::Separated;
}

struct Finished {
  Finish finish;
  // The nodes that this depends on. See relevance.h.
  Nodes zone;
};

// Whether the fight is over at a glance, by the rules of its stake.
std::optional<Finished> find_finish(const FightGraph& graph, const FightState& state);

}  // namespace ponnuki::solver
