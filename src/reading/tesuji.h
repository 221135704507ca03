#pragma once

#include <vector>

#include "rules/board.h"

// The shapes of capturing moves that have names. Neither says that the capture works.
namespace ponnuki {

// Whether `move` offers one stone, the taking of which leaves the chain at `target` in atari on that point.
bool is_snapback(Board board, Move move, Point target);

// Whether `move` fences `chain` in from one step beyond its liberties, with no atari.
bool is_net(const Grid& grid, const std::vector<Point>& chain, Move move);

}  // namespace ponnuki
