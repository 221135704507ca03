#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ponnuki {

// Values stay as the file spells them, escapes included. Only a property's type says what an
// escape means, so this is what lets unknown properties be written back unchanged.
struct Property {
  std::string name;
  std::vector<std::string> values;

  friend bool operator==(const Property&, const Property&) = default;
};

// Nodes are numbered in the order they were added, and keep their number.
using NodeId = std::uint32_t;

// One SGF game with its variations. It knows the format's syntax and nothing about Go.
// Nodes lie in one array, so a deep tree is copied and destroyed without recursion.
class GameTree {
 public:
  static constexpr NodeId kRoot = 0;

  std::size_t size() const { return nodes_.size(); }
  std::optional<NodeId> parent(NodeId node) const;
  // The first child continues the main line.
  std::span<const NodeId> children(NodeId node) const { return nodes_[node].children; }
  // The number of steps from the root.
  std::uint32_t depth(NodeId node) const { return nodes_[node].depth; }
  // The nodes from the root to `node`, both included.
  std::vector<NodeId> path_to(NodeId node) const;
  // The last node reached from `node` by always taking the first child.
  NodeId end_of_line(NodeId node = kRoot) const;

  // False for the root, which has no siblings to come before.
  bool is_first_child(NodeId node) const;
  // Whether the root still leads to `node`, which it does not after a cut_off on the way.
  bool holds(NodeId node) const;

  NodeId add_child(NodeId parent);
  // Puts a node other than the root before its siblings.
  void make_first_child(NodeId node);
  // Reorders variations so that the main line runs through `node`.
  void make_main_line(NodeId node);
  // Takes a node other than the root, and all that follows it, out of the game. size() still counts them.
  void cut_off(NodeId node);

  std::span<const Property> properties(NodeId node) const { return nodes_[node].properties; }
  // A property's values as spelled in the file; none when the node lacks it.
  std::span<const std::string> values(NodeId node, std::string_view name) const;
  // A property as plain text, with "\n" line breaks; empty when the node lacks it.
  std::string text(NodeId node, std::string_view name) const;

  void set_properties(NodeId node, std::vector<Property> properties);
  // `values` must already be escaped. Giving none removes the property.
  void set_values(NodeId node, std::string_view name, std::vector<std::string> values);
  // Any text is safe here. Empty text removes the property.
  void set_text(NodeId node, std::string_view name, std::string_view text);

 private:
  struct Node {
    NodeId parent = kRoot;
    std::uint32_t depth = 0;
    std::vector<NodeId> children;
    std::vector<Property> properties;
  };

  std::vector<Node> nodes_ = std::vector<Node>(1);
};

// Plain text as an SGF value, and back.
std::string escape_sgf_text(std::string_view text);
std::string unescape_sgf_text(std::string_view value);

}  // namespace ponnuki
