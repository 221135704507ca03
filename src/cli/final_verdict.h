#pragma once

#include <cstdint>

#include "net/evaluator.h"
#include "rules/verdict.h"

namespace ponnuki {

// The judge's verdict, unless the position's rules leave every stone on the board: then all are alive.
Verdict final_verdict(const Position& position, Evaluator& network, std::uint64_t seed);

}  // namespace ponnuki
