#include "sgf/answer_tree.h"

#include <algorithm>
#include <ranges>

#include "sgf/book_notes.h"

namespace ponnuki {
namespace {

// A node of the record, with what its line has gathered on the way there.
struct BookVisit {
  NodeId node;
  // Where the moves before it lead in the answer tree.
  std::size_t answer = 0;
  Colour to_move;
  // The last value that was stated on the way, if it still holds.
  BookValue stated = BookValue::Unstated;
  // The player's moves have all been the record's first choices.
  bool is_main = true;
  // A variation may open with a node that has no move, and only names what follows.
  bool has_heading = false;
};

// TE and BM speak of one move, and so only of a move by the player.
BookValue value_at(const Record& record, NodeId node, Colour player) {
  const GameTree& tree = record.tree();
  const BookValue stated = stated_value(tree, node);
  if (stated != BookValue::Unstated || record.mover(node) != player) return stated;
  if (!tree.values(node, "TE").empty()) return BookValue::Right;
  return tree.values(node, "BM").empty() ? BookValue::Unstated : BookValue::Wrong;
}

bool continues_line(const Record& record, NodeId node, Colour to_move) {
  if (record.has_setup(node)) return false;
  return !record.mover(node) || (record.mover(node) == to_move && record.move(node));
}

// A book that names its right lines leaves the wrong ones bare, and the other way round.
BookValue value_of_line(const BookVisit& end, bool names_right, bool names_wrong) {
  if (end.stated != BookValue::Unstated) return end.stated;
  if (names_right) return BookValue::Wrong;
  return names_wrong || end.is_main ? BookValue::Right : BookValue::Unstated;
}

// For a position that lines of both values pass through: the player can still choose the better.
BookValue better_value(BookValue one, BookValue other) {
  if (one == BookValue::Right || other == BookValue::Right) return BookValue::Right;
  return one == other ? one : BookValue::Unstated;
}

}  // namespace

AnswerTree::AnswerTree(const Record& record, NodeId start, Colour player) {
  const GameTree& tree = record.tree();
  for (const NodeId node : tree.path_to(start)) add_book_notes(nodes_.front().notes, record, node);

  std::vector<BookVisit> ends;
  bool names_wrong = false;
  std::vector<BookVisit> open{{.node = start, .to_move = player}};
  while (!open.empty()) {
    BookVisit visit = open.back();
    open.pop_back();
    const std::optional<Move> move = visit.node == start ? std::nullopt : record.move(visit.node);
    const bool is_early = visit.answer == 0;
    if (move) {
      visit.answer = child_for(visit.answer, move->point);
      visit.to_move = opponent(visit.to_move);
      BookNotes notes;
      if (visit.has_heading) add_book_notes(notes, record, tree.parent(visit.node).value());
      add_book_notes(notes, record, visit.node);
      BookNotes& kept = nodes_[visit.answer].notes;
      if (kept.comment.empty() && kept.marks.empty()) kept = std::move(notes);
    }
    const bool is_heading = !move && visit.node != start && !tree.children(visit.node).empty();
    if (!move && !is_heading && !is_early) add_book_notes(nodes_[visit.answer].notes, record, visit.node);

    const BookValue stated = visit.node == start ? BookValue::Unstated : value_at(record, visit.node, player);
    if (stated != BookValue::Unstated) visit.stated = stated;
    names_a_right_line_ = names_a_right_line_ || stated == BookValue::Right;
    names_wrong = names_wrong || stated == BookValue::Wrong;
    // On a first move or a heading, the word is the title of a diagram that is still to be played out.
    if (stated == BookValue::Right && !is_heading && !is_early) nodes_[visit.answer].is_solved = true;

    const std::size_t waiting = open.size();
    for (const NodeId child : std::views::reverse(tree.children(visit.node))) {
      if (!continues_line(record, child, visit.to_move)) continue;
      BookVisit& next = open.emplace_back(visit);
      next.node = child;
      next.has_heading = is_heading;
      if (visit.to_move == player && !tree.is_first_child(child)) {
        next.is_main = false;
        if (next.stated == BookValue::Right) next.stated = BookValue::Unstated;
      }
    }
    if (open.size() == waiting && visit.answer != 0) ends.push_back(visit);
  }

  std::vector<std::optional<BookValue>> values(nodes_.size());
  const auto add_value = [&](std::size_t index, BookValue value) {
    values[index] = better_value(values[index].value_or(value), value);
  };
  for (const BookVisit& end : ends)
    add_value(end.answer, value_of_line(end, names_a_right_line_, names_wrong));
  // Children come after their parents.
  std::vector<bool> says_solved_from(nodes_.size());
  for (std::size_t index = nodes_.size(); index-- > 0;) {
    AnswerNode& node = nodes_[index];
    if (node.is_solved) add_value(index, BookValue::Right);
    bool says_solved_later = false;
    for (const std::size_t child : node.children) {
      add_value(index, nodes_[child].value);
      says_solved_later = says_solved_later || says_solved_from[child];
    }
    says_solved_from[index] = node.is_solved || says_solved_later;
    node.value = values[index].value_or(BookValue::Unstated);
    const bool ends_right = node.children.empty() && node.value == BookValue::Right;
    node.is_solved = ends_right || (node.is_solved && !says_solved_later);
  }
}

std::size_t AnswerTree::child_for(std::size_t parent, Point move) {
  for (const std::size_t child : nodes_[parent].children) {
    if (nodes_[child].move == move) return child;
  }
  nodes_[parent].children.push_back(nodes_.size());
  nodes_.push_back({.move = move});
  return nodes_.size() - 1;
}

const AnswerNode* AnswerTree::find(std::span<const Point> played) const {
  const AnswerNode* node = &root();
  for (const Point move : played) {
    const auto child =
        std::ranges::find(node->children, move, [&](std::size_t index) { return nodes_[index].move; });
    if (child == node->children.end()) return nullptr;
    node = &nodes_[*child];
  }
  return node;
}

const AnswerNode* AnswerTree::continuation(const AnswerNode& node) const {
  for (const std::size_t child : node.children) {
    if (nodes_[child].value == BookValue::Right) return &nodes_[child];
  }
  return node.children.empty() ? nullptr : &nodes_[node.children.front()];
}

}  // namespace ponnuki
