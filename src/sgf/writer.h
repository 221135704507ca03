#pragma once

#include <string>

#include "sgf/game_tree.h"

namespace ponnuki {

// The game with every variation and property, exactly as the tree has them. A collection is the
// text of its games, one after another.
std::string write_sgf(const GameTree& tree);

}  // namespace ponnuki
