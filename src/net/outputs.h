#pragma once

#include "net/evaluator.h"
#include "net/tensors.h"

namespace ponnuki {

// Turns the network's raw numbers into probabilities and points, and undoes the query's symmetry.
Evaluation decode_outputs(const NetworkOutputs& outputs, const Query& query);

}  // namespace ponnuki
