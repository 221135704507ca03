#include "sgf/explorer.h"

#include "sgf/times.h"
#include "sgf/writer.h"

namespace ponnuki {
namespace {

bool is_replay_of(const Line& line, const Position& position) {
  if (line.unplayable() || line.move_count() != position.move_count()) return false;
  const Position replayed = line.position();
  return replayed.setup() == position.setup() && replayed.moves() == position.moves();
}

}  // namespace

bool is_end_mark(const GameTree& tree, NodeId node) {
  return node != GameTree::kRoot && tree.properties(node).empty() && tree.children(node).empty();
}

NodeId end_of_game(const GameTree& tree) {
  const NodeId last = tree.end_of_line();
  return is_end_mark(tree, last) ? *tree.parent(last) : last;
}

void Explorer::follow(const Position& position, const GameInfo& info, const GameTimes& times) {
  GameTree& tree = record_.tree();
  const NodeId old_end = end_of_game(tree);
  if (old_end != tree.end_of_line()) tree.cut_off(tree.end_of_line());
  const NodeId end = merge_position(record_, Line(record_, old_end), position);
  if (!tree.children(end).empty()) tree.make_main_line(tree.add_child(end));

  if (!is_replay_of(Line(record_, end), position)) record_ = Record(position);
  GameInfo stated = record_.info();
  stated.date = info.date;
  stated.result = info.result;
  for (const Colour colour : {Colour::Black, Colour::White}) {
    if (stated.names[colour].empty()) stated.names[colour] = info.names[colour];
  }
  record_.set_info(stated);
  set_times(record_, times);
  main_line_ = MainLine::Fixed;
  undone_to_.clear();
  redone_to_.clear();
}

std::vector<NodeId> Explorer::branches(NodeId node) const {
  const auto children = record_.tree().children(node);
  std::vector<NodeId> steps(children.begin(), children.end());
  std::erase_if(steps, [&](NodeId child) { return is_end_mark(record_.tree(), child); });
  return steps;
}

std::vector<NodeId> Explorer::line_through(NodeId node) const {
  const GameTree& tree = record_.tree();
  const Line line(record_, tree.end_of_line(node));
  std::vector<NodeId> nodes = tree.path_to(line.node_at(line.move_count()));
  if (is_end_mark(tree, nodes.back())) nodes.pop_back();
  return nodes;
}

std::string Explorer::bare_game() const {
  Record bare(Position(record_.size(), record_.komi(), record_.rules()));
  // A stored review is known by this text, which must therefore not change with each release.
  bare.tree().set_values(GameTree::kRoot, "AP", {"Ponnuki:bare"});
  return with_stones(std::move(bare));
}

std::string Explorer::unversioned_bare_game() const {
  const double komi = record_.stated_komi().value_or(record_.handicap() >= 2 ? kHandicapKomi : kDefaultKomi);
  Record bare(Position(record_.size(), komi, Rules::of(RuleSet::Chinese)));
  bare.tree().set_text(GameTree::kRoot, "AP", "Ponnuki");
  return with_stones(std::move(bare));
}

std::string Explorer::with_stones(Record bare) const {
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
