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

void Explorer::follow(const Position& position, GameInfo info, const GameTimes& times) {
  GameTree& tree = record_.tree();
  const NodeId old_end = end_of_game(tree);
  if (old_end != tree.end_of_line()) tree.cut_off(tree.end_of_line());
  const NodeId end = merge_position(record_, Line(record_, old_end), position);
  if (!tree.children(end).empty()) tree.make_main_line(tree.add_child(end));

  if (!is_replay_of(Line(record_, end), position)) record_ = Record(position);
  info.rules = record_.info().rules;
  record_.set_info(info);
  set_times(record_, times);
  removals_.clear();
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

std::expected<NodeId, ExplorerRefusal> Explorer::play(NodeId node, Point point) {
  const Position position = Line(record_, node).position();
  const Move move{position.to_move(), point};
  GameTree& tree = record_.tree();
  for (const NodeId child : tree.children(node)) {
    if (record_.move(child) == move) return child;
  }
  if (const auto legal = position.check(move); !legal) return std::unexpected(legal.error());
  if (node == tree.end_of_line()) tree.add_child(node);
  const NodeId child = record_.add_move(node, move);
  if (is_within_limits()) return child;
  cut_off_variation(child);
  return std::unexpected(RecordFull{});
}

NodeId Explorer::remove_variation(NodeId node) {
  const GameTree& tree = record_.tree();
  if (!tree.holds(node)) return node;
  NodeId first = node;
  while (tree.is_first_child(first)) first = *tree.parent(first);
  if (first == GameTree::kRoot) return node;
  removals_.push_back(
      {.asked_at = node, .first_node = first, .place_among_siblings = cut_off_variation(first)});
  return *tree.parent(first);
}

std::optional<NodeId> Explorer::restore_variation() {
  if (removals_.empty()) return std::nullopt;
  const Removal removal = removals_.back();
  GameTree& tree = record_.tree();
  // A variation is never a first child, so a fork with no children has lost its end mark too.
  if (const NodeId fork = *tree.parent(removal.first_node); tree.children(fork).empty()) tree.add_child(fork);
  tree.put_back(removal.first_node, removal.place_among_siblings);
  if (!is_within_limits()) {
    cut_off_variation(removal.first_node);
    return std::nullopt;
  }
  removals_.pop_back();
  return removal.asked_at;
}

std::size_t Explorer::cut_off_variation(NodeId first_node) {
  GameTree& tree = record_.tree();
  const std::size_t place = tree.cut_off(first_node);
  const auto rest = tree.children(*tree.parent(first_node));
  if (rest.size() == 1 && is_end_mark(tree, rest.front())) tree.cut_off(rest.front());
  return place;
}

bool Explorer::is_within_limits() const {
  return if_readable(write_sgf(record_.tree())).has_value();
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
