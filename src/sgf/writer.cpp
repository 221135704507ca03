#include "sgf/writer.h"

#include <optional>
#include <ranges>
#include <utility>
#include <vector>

#include "sgf/reader.h"

namespace ponnuki {
namespace {

void write_node(const GameTree& tree, NodeId node, std::string& out) {
  out += ';';
  for (const Property& property : tree.properties(node)) {
    out += property.name;
    for (const std::string& value : property.values) out.append("[").append(value).append("]");
  }
}

}  // namespace

std::string write_sgf(const GameTree& tree) {
  constexpr std::size_t kLineWidth = 72;  // For people who read the file; a node is never split.
  std::string out;
  // Variations still to write, last first; an empty entry closes one.
  std::vector<std::optional<NodeId>> pending{GameTree::kRoot};
  while (!pending.empty()) {
    const std::optional<NodeId> next = pending.back();
    pending.pop_back();
    if (!next) {
      out += ')';
      continue;
    }
    NodeId node = *next;
    if (node != GameTree::kRoot) out += '\n';
    std::size_t line_start = out.size();
    out += '(';
    write_node(tree, node, out);
    while (tree.children(node).size() == 1) {
      if (node == GameTree::kRoot || out.size() - line_start >= kLineWidth) {
        out += '\n';
        line_start = out.size();
      }
      node = tree.children(node).front();
      write_node(tree, node, out);
    }
    pending.emplace_back(std::nullopt);
    for (const NodeId child : tree.children(node) | std::views::reverse) pending.emplace_back(child);
  }
  out += '\n';
  return out;
}

std::expected<std::string, SgfError> if_readable(std::string sgf) {
  if (auto games = read_sgf(sgf); !games) return std::unexpected(std::move(games.error()));
  return sgf;
}

}  // namespace ponnuki
