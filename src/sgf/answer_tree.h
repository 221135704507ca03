#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "sgf/markup.h"

// The answers that a problem book gives. docs/solving.md lists the ways in which books mark them.
namespace ponnuki {

// What the book says of the player's moves so far.
enum class BookValue : std::uint8_t { Unstated, Right, Wrong };

// What a book prints with a position.
struct BookNotes {
  std::string comment;
  std::vector<PointMark> marks;
};

struct AnswerNode {
  // The move that leads here.
  Point move;
  BookNotes notes;
  BookValue value = BookValue::Unstated;
  // The book calls the problem solved here. Any moves that follow only show why.
  bool is_solved = false;
  std::vector<std::size_t> children;
};

// A record's variations as one tree of moves by turns. Variations that begin alike are joined.
class AnswerTree {
 public:
  // No answers at all.
  AnswerTree() = default;
  // The variations after `start`, where `player` is to move. One ends where it sets up stones, or where a
  // side moves twice.
  AnswerTree(const Record& record, NodeId start, Colour player);

  const AnswerNode& root() const { return nodes_.front(); }
  std::span<const AnswerNode> nodes() const { return nodes_; }
  // Null once `played` has left the tree.
  const AnswerNode* find(std::span<const Point> played) const;
  // The first child on a right line, or else the first. Null if there is none.
  const AnswerNode* continuation(const AnswerNode& node) const;
  // Whether the record says, in so many words, that some line is right.
  bool names_a_right_line() const { return names_a_right_line_; }

 private:
  std::size_t child_for(std::size_t parent, Point move);

  std::vector<AnswerNode> nodes_ = std::vector<AnswerNode>(1);
  bool names_a_right_line_ = false;
};

}  // namespace ponnuki
