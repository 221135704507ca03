#include "sgf/tree_layout.h"

#include <algorithm>
#include <ranges>

#include "sgf/explorer.h"

namespace ponnuki {

std::vector<int> tree_rows(const GameTree& tree) {
  std::vector<int> rows(tree.size(), -1);
  // For each column, the first row below all that is drawn there.
  std::vector<int> free_rows;
  // Depth first, so the lines of the deepest fork lie nearest.
  std::vector<NodeId> waiting{GameTree::kRoot};
  while (!waiting.empty()) {
    const NodeId node = waiting.back();
    waiting.pop_back();
    if (is_end_mark(tree, node)) continue;
    const std::size_t column = tree.depth(node);
    if (column == free_rows.size()) free_rows.push_back(0);
    int row = 0;
    if (const auto parent = tree.parent(node)) {
      row = std::max(free_rows[column], rows[*parent] + (tree.is_first_child(node) ? 0 : 1));
      // The link comes down the parent's column, as far as the row above.
      free_rows[column - 1] = std::max(free_rows[column - 1], row);
    }
    rows[node] = row;
    free_rows[column] = row + 1;
    for (const NodeId child : tree.children(node) | std::views::reverse) waiting.push_back(child);
  }
  return rows;
}

}  // namespace ponnuki
