#pragma once

#include <cstdint>

#include "net/evaluator.h"
#include "reading/ownership.h"
#include "rules/random.h"

// Where ownership comes from: the network, or playouts.
namespace ponnuki {

struct Estimate {
  OwnershipMap ownership;
  // In points, komi included.
  double black_lead = 0;
};

// How a game in progress stands, with position.to_move() to play. Without a network, playouts estimate it.
Estimate estimate(const Position& position, Evaluator* network, std::uint64_t seed);

// The mean of the network's eight symmetries, which can differ widely on a small network. 16 evaluations.
// It sees the stones alone, so that neither komi nor the order of the last moves can sway a verdict.
OwnershipMaps ownership_by_network(const Grid& grid, Evaluator& network);

// Two evaluations of the game as it is, each under one random symmetry: cheap enough for every move.
OwnershipMaps quick_ownership_by_network(const Position& position, Evaluator& network, Random& random);

// `playouts` are played with each side moving first.
OwnershipMaps ownership_by_playouts(const Position& position, int playouts, Random& random);

}  // namespace ponnuki
