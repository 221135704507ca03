#include "sgf/tree_layout.h"

#include <algorithm>
#include <ranges>

#include "sgf/explorer.h"

namespace ponnuki {

std::vector<int> tree_rows(const GameTree& tree) {
  std::vector<int> rows(tree.size(), -1);
  // For each column, the first row below all that is drawn there.
  std::vector<int> free_rows;
  // The first nodes of the lines to come. The deepest fork is taken first, so its lines lie nearest.
  std::vector<NodeId> waiting{GameTree::kRoot};
  while (!waiting.empty()) {
    const NodeId first = waiting.back();
    waiting.pop_back();
    NodeId last = tree.end_of_line(first);
    if (is_end_mark(tree, last)) {
      if (last == first) continue;
      last = *tree.parent(last);
    }
    free_rows.resize(std::max<std::size_t>(free_rows.size(), tree.depth(last) + 1));
    // A line also takes up the column before it, where it comes down from its fork.
    const auto from = free_rows.begin() + std::max<std::uint32_t>(tree.depth(first), 1) - 1;
    const auto to = free_rows.begin() + tree.depth(last) + 1;
    const int row = *std::max_element(from, to);
    std::fill(from, to, row + 1);
    for (NodeId node = first;; node = tree.children(node).front()) {
      rows[node] = row;
      for (const NodeId branch : tree.children(node) | std::views::drop(1) | std::views::reverse)
        waiting.push_back(branch);
      if (node == last) break;
    }
  }
  return rows;
}

}  // namespace ponnuki
