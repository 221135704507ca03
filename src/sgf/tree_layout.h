#pragma once

#include <vector>

#include "sgf/game_tree.h"

namespace ponnuki {

// For a picture of the tree, in which a node's column is its depth: the row of each node, indexed by NodeId.
// The main line is row 0, each line keeps to one row, and no two lines cross. End marks, and nodes that
// have been cut off, get -1.
std::vector<int> tree_rows(const GameTree& tree);

}  // namespace ponnuki
