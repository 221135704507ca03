#include "sgf/explorer.h"

#include "sgf/writer.h"

namespace ponnuki {

void Explorer::follow(const Position& position, const GameInfo& info) {
  merge_position(record_, Line(record_), position);
  if (const Line merged(record_); merged.move_count() > position.move_count()) {
    GameTree& tree = record_.tree();
    tree.make_main_line(tree.add_child(merged.node_at(position.move_count())));
  }
  const Line line(record_);
  const Position end = line.position();
  const bool is_the_game = !line.unplayable() && line.move_count() == position.move_count() &&
                           end.setup() == position.setup() && end.moves() == position.moves();
  if (!is_the_game) record_ = Record(position);
  record_.set_info(info);
}

bool Explorer::is_end_mark(NodeId node) const {
  const GameTree& tree = record_.tree();
  return node != GameTree::kRoot && tree.properties(node).empty() && tree.children(node).empty();
}

std::vector<NodeId> Explorer::branches(NodeId node) const {
  const auto children = record_.tree().children(node);
  std::vector<NodeId> steps(children.begin(), children.end());
  std::erase_if(steps, [&](NodeId child) { return is_end_mark(child); });
  return steps;
}

std::vector<NodeId> Explorer::line_through(NodeId node) const {
  const GameTree& tree = record_.tree();
  const Line line(record_, tree.end_of_line(node));
  std::vector<NodeId> nodes = tree.path_to(line.node_at(line.move_count()));
  if (is_end_mark(nodes.back())) nodes.pop_back();
  return nodes;
}

std::expected<NodeId, Refusal> Explorer::play(NodeId node, Point point) {
  const Position position = Line(record_, node).position();
  const Move move{position.to_move(), point};
  GameTree& tree = record_.tree();
  for (const NodeId child : tree.children(node)) {
    if (record_.move(child) == move) return child;
  }
  if (const auto legal = position.check(move); !legal) return std::unexpected(legal.error());
  if (node == tree.end_of_line()) tree.add_child(node);
  return record_.add_move(node, move);
}

NodeId Explorer::remove_variation(NodeId node) {
  GameTree& tree = record_.tree();
  for (NodeId first = node; const auto parent = tree.parent(first); first = *parent) {
    if (tree.children(*parent).front() == first) continue;
    tree.cut_off(first);
    if (const auto rest = tree.children(*parent); rest.size() == 1 && is_end_mark(rest.front())) {
      tree.cut_off(rest.front());
    }
    return *parent;
  }
  return node;
}

std::string Explorer::bare_game() const {
  Record bare(Position(record_.size(), record_.komi()));
  GameTree& tree = bare.tree();
  NodeId copy = GameTree::kRoot;
  for (const NodeId node : line_through(GameTree::kRoot)) {
    if (node != GameTree::kRoot) copy = tree.add_child(copy);
    for (const char* name : {"HA", "AE", "AB", "AW", "PL", "B", "W"}) {
      const auto values = record_.tree().values(node, name);
      tree.set_values(copy, name, {values.begin(), values.end()});
    }
  }
  return write_sgf(tree);
}

}  // namespace ponnuki
