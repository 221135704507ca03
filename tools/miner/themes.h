#pragma once

#include "miner/shapes.h"
#include "problems/theme.h"

namespace ponnuki::miner {

// The idea of a solved fight, from its right moves and its line. Nothing if it has no single one.
// A closed border is a connection to the solver, so it gives Theme::Connect.
std::optional<Theme> theme_of(const Problem& problem, const Solution& solution);

}  // namespace ponnuki::miner
