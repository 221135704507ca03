#include "sgf/game_tree.h"

#include <algorithm>
#include <utility>

namespace ponnuki {
namespace {

// SGF counts CR, LF, CRLF and LFCR as one line break each.
std::size_t line_break_length(std::string_view text) {
  if (text.starts_with("\r\n") || text.starts_with("\n\r")) return 2;
  return text.starts_with('\r') || text.starts_with('\n') ? 1 : 0;
}

}  // namespace

std::optional<NodeId> GameTree::parent(NodeId node) const {
  if (node == kRoot) return std::nullopt;
  return nodes_[node].parent;
}

std::vector<NodeId> GameTree::path_to(NodeId node) const {
  std::vector<NodeId> path(depth(node) + 1, kRoot);
  for (; node != kRoot; node = nodes_[node].parent) path[depth(node)] = node;
  return path;
}

NodeId GameTree::end_of_line(NodeId node) const {
  while (!children(node).empty()) node = children(node).front();
  return node;
}

bool GameTree::is_first_child(NodeId node) const {
  const auto siblings = children(nodes_[node].parent);
  return !siblings.empty() && siblings.front() == node;
}

bool GameTree::holds(NodeId node) const {
  for (; node != kRoot; node = nodes_[node].parent) {
    if (!std::ranges::contains(children(nodes_[node].parent), node)) return false;
  }
  return true;
}

NodeId GameTree::add_child(NodeId parent) {
  const auto child = static_cast<NodeId>(nodes_.size());
  nodes_.push_back({.parent = parent, .depth = depth(parent) + 1, .children = {}, .properties = {}});
  nodes_[parent].children.push_back(child);
  return child;
}

void GameTree::make_first_child(NodeId node) {
  auto& siblings = nodes_[nodes_[node].parent].children;
  const auto place = std::ranges::find(siblings, node);
  std::rotate(siblings.begin(), place, place + 1);
}

void GameTree::make_main_line(NodeId node) {
  for (; node != kRoot; node = nodes_[node].parent) make_first_child(node);
}

void GameTree::cut_off(NodeId node) {
  std::erase(nodes_[nodes_[node].parent].children, node);
}

std::span<const std::string> GameTree::values(NodeId node, std::string_view name) const {
  const auto& properties = nodes_[node].properties;
  const auto found = std::ranges::find(properties, name, &Property::name);
  if (found == properties.end()) return {};
  return found->values;
}

std::string GameTree::text(NodeId node, std::string_view name) const {
  std::string text;
  for (const std::string& value : values(node, name)) {
    if (!text.empty() && !value.empty()) text += '\n';
    text += unescape_sgf_text(value);
  }
  return text;
}

void GameTree::set_properties(NodeId node, std::vector<Property> properties) {
  nodes_[node].properties = std::move(properties);
}

void GameTree::set_values(NodeId node, std::string_view name, std::vector<std::string> values) {
  auto& properties = nodes_[node].properties;
  const auto found = std::ranges::find(properties, name, &Property::name);
  if (found == properties.end()) {
    if (!values.empty()) {
      properties.push_back({.name = std::string(name), .values = std::move(values)});
    }
  } else if (values.empty()) {
    properties.erase(found);
  } else {
    found->values = std::move(values);
  }
}

void GameTree::set_text(NodeId node, std::string_view name, std::string_view text) {
  set_values(node, name, text.empty() ? std::vector<std::string>{} : std::vector{escape_sgf_text(text)});
}

std::string escape_sgf_text(std::string_view text) {
  std::string value;
  value.reserve(text.size());
  for (const char letter : text) {
    if (letter == ']' || letter == '\\') value += '\\';
    value += letter;
  }
  return value;
}

std::string unescape_sgf_text(std::string_view value) {
  std::string text;
  text.reserve(value.size());
  while (!value.empty()) {
    const bool escaped = value.front() == '\\' && value.size() > 1;
    if (escaped) value.remove_prefix(1);
    if (const std::size_t length = line_break_length(value); length > 0) {
      if (!escaped) text += '\n';  // An escaped break only wraps the file's lines.
      value.remove_prefix(length);
    } else {
      text += value.front();
      value.remove_prefix(1);
    }
  }
  return text;
}

}  // namespace ponnuki
