#pragma once

#include <vector>

#include "sgf/game_tree.h"

namespace ponnuki {

// For a picture of the tree, in which a node's column is its depth: the row of each node, indexed by NodeId.
// The main line is row 0, and no two lines cross. A line bends down only where another is in its way: kept to
// one row each, the variations of a record that has one at every move would form a stair hundreds of rows
// deep. End marks, and nodes that have been cut off, get -1.
std::vector<int> tree_rows(const GameTree& tree);

}  // namespace ponnuki
