#pragma once

#include <vector>

#include "net/evaluator.h"
#include "rules/random.h"
#include "rules/verdict.h"

namespace ponnuki {

// Whose each point looks to the side to move: by Size::offset, 1 for its own and -1 for the opponent's.
struct Outlook {
  std::vector<float> moving_first;
  std::vector<float> moving_second;
  // From where ownership of this kind can be relied on.
  float certain = 1;
};

Outlook outlook_by_playouts(const Position& position, Random& random);
Outlook outlook_by_network(const Position& position, Evaluator& network, Random& random);

// Takes the judge's word for every group that it is sure of. Returns whether that settles the whole board.
// Playouts doubt many an opposing group that is plainly dead, so `by_playouts` takes those as dead too.
bool defer_to_verdict(Outlook& outlook, const Position& position, const Verdict& verdict, bool by_playouts);

// Whether the network expects a stone at `point` to be worth a point or so more than a pass.
bool gains_over_passing(const Position& position, Point point, Evaluator& network);

}  // namespace ponnuki
