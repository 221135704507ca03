#pragma once

#include "net/evaluator.h"
#include "net/tensors.h"

namespace ponnuki {

// How many of the latest moves the network may be shown: at most five, played by turns, and none
// from before the latest second pass in a row.
int visible_moves(const Position& position);

// KataGo's version 7 inputs, without those for its cleanup after two passes. The query's
// symmetry is applied.
NetworkInputs encode_inputs(const Query& query);

}  // namespace ponnuki
