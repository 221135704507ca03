#pragma once

#include <vector>

#include "net/evaluator.h"
#include "reading/fate.h"
#include "rules/random.h"

namespace ponnuki {

// What the judge decides about one chain.
struct ChainFate {
  Colour colour = Colour::Black;
  std::vector<Point> stones;
  // The best guess, even when unsettled.
  bool dead = false;
  bool unsettled = false;
  // By Benson's algorithm.
  bool proven = false;
};

// What the judge decides about every chain, and the estimates on which it decided.
struct Fates {
  std::vector<ChainFate> chains;
  OwnershipMaps ownership;
  AssumedOwners assumed;

  std::vector<Point> dead_stones() const;
};

// Decides each chain by proof, else by search where its fight is closed, else by `ownership`.
Fates decide_fates(const Grid& grid, const OwnershipMaps& ownership);

// The same, with ownership from the network and from playouts. `network` may be null.
Fates decide_fates(const Grid& grid, Evaluator* network, Random& random);

}  // namespace ponnuki
