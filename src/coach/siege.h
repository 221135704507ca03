#pragma once

#include <vector>

#include "net/evaluator.h"

namespace ponnuki {

// Plays out the fight around the chain at `stone`, each side making the network's best local move.
// The line, if it ends with that chain captured; otherwise empty.
std::vector<Move> read_siege(Position position, Point stone, Evaluator& network);

}  // namespace ponnuki
