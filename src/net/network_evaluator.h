#pragma once

#include <memory>

#include "net/evaluator.h"
#include "net/network.h"

namespace ponnuki {

// Runs the network with the fastest kernels that this processor has, on boards of any size.
// Make one for each thread.
std::unique_ptr<Evaluator> make_evaluator(std::shared_ptr<const Network> network);

}  // namespace ponnuki
