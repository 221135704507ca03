#pragma once

#include <vector>

#include "net/evaluator.h"

namespace ponnuki {

// Plays out the fight around the chain at `stone`, each side making the network's best local move.
// The line, if it ends with that chain captured; otherwise empty. Unlike the judge's show_capture it
// suits the middle of a game, and the defender never gives up, so the line is evidence.
std::vector<Move> read_siege(Position position, Point stone, Evaluator& network);

}  // namespace ponnuki
