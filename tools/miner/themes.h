#pragma once

#include "miner/shapes.h"
#include "problems/theme.h"

namespace ponnuki::miner {

// The idea of a solved fight, from its right moves and its line. Nothing if it has no single one.
// A closed border is a connection to the solver, so it gives Theme::Connect.
std::optional<Theme> theme_of(const Problem& problem, const Solution& solution);

// Whether `move` is a black stone that White can take only by staying in atari, with more stones than a ko.
bool is_snapback(Board board, Point move, Point target);
// Whether `move` has the look of a net: it stands alone, a step beyond a liberty of `chain`, and gives no
// atari.
bool is_net(const Grid& grid, const Points& chain, Point move);

}  // namespace ponnuki::miner
