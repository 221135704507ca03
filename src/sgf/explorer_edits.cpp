#include <algorithm>

#include "sgf/explorer.h"
#include "sgf/sgf_values.h"
#include "sgf/writer.h"

namespace ponnuki {
namespace {

// Undo keeps whole copies of the record. The oldest go when their SGF comes to more than this: some two
// thousand edits of an ordinary game, and always at least one.
constexpr std::size_t kMostUndoBytes = std::size_t{4} << 20U;

// An end mark with no variation beside it marks nothing.
void drop_lone_end_mark(GameTree& tree, NodeId fork) {
  const auto rest = tree.children(fork);
  if (rest.size() == 1 && is_end_mark(tree, rest.front())) tree.cut_off(rest.front());
}

}  // namespace

Edited Explorer::edit(NodeId node, const std::function<Edited(Record&)>& change) {
  Record before = record_;
  const std::string old_text = write_sgf(before.tree());
  Edited edited = change(record_);
  const auto text = if_readable(write_sgf(record_.tree()));
  if (edited && !text) edited = std::unexpected(RecordFull{});
  if (!edited || *text == old_text) {
    record_ = std::move(before);
    return edited;
  }
  // A node whose only comment or mark is gone is no longer a step of its line.
  if (is_end_mark(record_.tree(), *edited)) edited = *record_.tree().parent(*edited);
  redone_to_.clear();
  undone_to_.push_back({std::move(before), node, *edited, old_text.size()});
  std::size_t bytes = 0;
  for (const Snapshot& snapshot : undone_to_) bytes += snapshot.bytes;
  for (; bytes > kMostUndoBytes && undone_to_.size() > 1; undone_to_.pop_front())
    bytes -= undone_to_.front().bytes;
  return edited;
}

std::optional<NodeId> Explorer::step(std::deque<Snapshot>& from, std::deque<Snapshot>& to) {
  if (from.empty()) return std::nullopt;
  Snapshot& snapshot = to.emplace_back(std::move(from.back()));
  from.pop_back();
  std::swap(record_, snapshot.record);
  std::swap(snapshot.node, snapshot.other_node);
  return snapshot.other_node;
}

bool Explorer::ends_kept_game(NodeId node) const {
  return main_line_ != MainLine::Free && node == record_.tree().end_of_line();
}

Edited Explorer::play(NodeId node, std::span<const Point> points) {
  return edit(node, [&](Record& record) -> Edited {
    NodeId reached = node;
    for (const Point point : points) {
      const Position position = Line(record, reached).position();
      const Move move{position.to_move(), point};
      const auto children = record.tree().children(reached);
      const auto known = std::ranges::find(children, move, [&](NodeId child) { return record.move(child); });
      if (known != children.end()) {
        reached = *known;
        continue;
      }
      if (const auto legal = position.check(move); !legal) return std::unexpected(legal.error());
      if (ends_kept_game(reached)) record.tree().add_child(reached);
      reached = record.add_move(reached, move);
    }
    return reached;
  });
}

Edited Explorer::set_stone(NodeId node, Point point, Cell cell) {
  const Position position = Line(record_, node).position();
  Grid grid = position.grid();
  if (grid[point] == cell) return node;
  grid.set(point, cell);
  if (!grid.smothered().empty()) return std::unexpected(Refusal::Suicide);
  return set_up(node, grid, position.to_move());
}

Edited Explorer::set_to_move(NodeId node, Colour colour) {
  const Position position = Line(record_, node).position();
  return position.to_move() == colour ? node : set_up(node, position.grid(), colour);
}

Edited Explorer::set_up(NodeId node, const Grid& grid, Colour to_move) {
  return edit(node, [&](Record& record) -> Edited {
    GameTree& tree = record.tree();
    NodeId changed = node;
    if (record.mover(node) || !tree.children(node).empty() || ends_kept_game(node)) {
      if (ends_kept_game(node)) tree.add_child(node);
      changed = tree.add_child(node);
    }
    const std::optional<NodeId> parent = tree.parent(changed);
    const Grid before = parent ? Line(record, *parent).position().grid() : Grid(record.size());
    for (const auto& [name, cell] :
         {std::pair{"AB", Cell::Black}, {"AW", Cell::White}, {"AE", Cell::Empty}}) {
      std::vector<Point> points = grid.all(cell);
      std::erase_if(points, [&](Point point) { return before[point] == grid[point]; });
      tree.set_values(changed, name, sgf_points(points));
    }
    tree.set_text(changed, "PL", to_move == Colour::Black ? "B" : "W");
    return changed;
  });
}

NodeId Explorer::start_of_variation(NodeId node) const {
  while (record_.tree().is_first_child(node)) node = *record_.tree().parent(node);
  return node;
}

bool Explorer::can_remove(NodeId node) const {
  return record_.tree().holds(node) &&
         (main_line_ == MainLine::Free ? node : start_of_variation(node)) != GameTree::kRoot;
}

Edited Explorer::remove_variation(NodeId node) {
  if (!can_remove(node)) return node;
  const NodeId start = start_of_variation(node);
  return edit(node, [first = start == GameTree::kRoot ? node : start](Record& record) {
    record.tree().cut_off(first);
    const NodeId fork = *record.tree().parent(first);
    drop_lone_end_mark(record.tree(), fork);
    return fork;
  });
}

bool Explorer::can_promote(NodeId node) const {
  const NodeId first = start_of_variation(node);
  if (first == GameTree::kRoot || !record_.tree().holds(node)) return false;
  return main_line_ != MainLine::Fixed ||
         start_of_variation(*record_.tree().parent(first)) != GameTree::kRoot;
}

Edited Explorer::promote_variation(NodeId node) {
  if (!can_promote(node)) return node;
  return edit(node, [node, first = start_of_variation(node)](Record& record) {
    GameTree& tree = record.tree();
    const NodeId displaced = tree.children(*tree.parent(first)).front();
    tree.make_first_child(first);
    if (is_end_mark(tree, displaced)) tree.cut_off(displaced);
    return node;
  });
}

}  // namespace ponnuki
