#include "sgf/merge.h"

#include <algorithm>
#include <map>
#include <utility>

#include "sgf/explorer.h"

namespace ponnuki {
namespace {

// What a node does to the board. Two siblings that differ in this are different variations.
std::string board_change(const GameTree& tree, NodeId node) {
  std::string change;
  for (const char* name : {"B", "W", "AB", "AW", "AE", "PL"}) {
    for (const std::string& value : tree.values(node, name)) change += name + ("[" + value + "]");
  }
  return change;
}

std::vector<std::string> main_line_changes(const GameTree& tree) {
  std::vector<std::string> changes;
  for (const NodeId node : tree.path_to(end_of_game(tree))) changes.push_back(board_change(tree, node));
  return changes;
}

bool is_same_game(const Record& one, const Record& other) {
  return one.size() == other.size() && one.komi() == other.komi() && one.handicap() == other.handicap() &&
         main_line_changes(one.tree()) == main_line_changes(other.tree());
}

// Empty when a property has different values in the two.
std::optional<std::vector<Property>> joined_properties(std::span<const Property> own,
                                                       std::span<const Property> other) {
  std::map<std::string_view, const Property*> own_by_name;
  for (const Property& property : own) own_by_name.emplace(property.name, &property);
  std::vector<Property> joined(own.begin(), own.end());
  for (const Property& property : other) {
    const auto twin = own_by_name.find(property.name);
    if (twin == own_by_name.end()) {
      joined.push_back(property);
    } else if (*twin->second != property) {
      return std::nullopt;
    }
  }
  return joined;
}

struct NodePair {
  NodeId own;
  NodeId other;
};

// Finds each child in `other` its twin in `own`, or adds one. A record may hold several variations that
// start with the same move: those are paired in their order.
void pair_children(GameTree& own, const GameTree& other, NodePair parents, std::vector<NodePair>& pairs) {
  std::multimap<std::string, NodeId> unpaired;
  for (const NodeId child : own.children(parents.own)) unpaired.emplace(board_change(own, child), child);
  for (const NodeId child : other.children(parents.other)) {
    const std::string change = board_change(other, child);
    if (const auto twin = unpaired.lower_bound(change); twin != unpaired.end() && twin->first == change) {
      pairs.push_back({.own = twin->second, .other = child});
      unpaired.erase(twin);
    } else {
      pairs.push_back({.own = own.add_child(parents.own), .other = child});
    }
  }
}

}  // namespace

std::optional<Record> merge_records(Record own, const Record& other) {
  if (!is_same_game(own, other)) return std::nullopt;
  GameTree& tree = own.tree();
  for (std::vector<NodePair> pending{{GameTree::kRoot, GameTree::kRoot}}; !pending.empty();) {
    const NodePair nodes = pending.back();
    pending.pop_back();
    auto properties = joined_properties(tree.properties(nodes.own), other.tree().properties(nodes.other));
    if (!properties) return std::nullopt;
    tree.set_properties(nodes.own, *std::move(properties));
    pair_children(tree, other.tree(), nodes, pending);
  }
  return own;
}

}  // namespace ponnuki
