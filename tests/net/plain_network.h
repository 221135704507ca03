#pragma once

#include "net/tensors.h"
#include "net/weights.h"

namespace ponnuki {

// The tuned forward pass's plain twin: direct convolutions in float32.
NetworkOutputs run_plainly(const Weights& weights, const NetworkInputs& inputs);

}  // namespace ponnuki
