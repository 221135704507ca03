#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/position.h"
#include "sgf/record.h"

namespace ponnuki {

// What stops a line from being replayed to its end.
struct Unplayable {
  enum class Kind {
    Occupied,       // The move is on a stone.
    NoSuchPoint,    // The move is not a point of this board.
    BadSetupPoint,  // A stone that the node adds or removes is not on this board.
  };

  Kind kind = Kind::Occupied;
  NodeId node = GameTree::kRoot;
  // From 1. For set-up, the move that it comes before.
  int move_number = 0;
  // "D4" for an occupied point; otherwise the property as written, such as "W[zz]".
  std::string found;
};

std::string describe(const Unplayable& fault);

// One line of play, replayed from the root to a node. Suicides and repetitions are played, whatever
// the rules say of them. Moves are numbered from 1, and position n is the board after n moves.
class Line {
 public:
  // Stops before the first node that cannot be played.
  Line(const Record& record, NodeId end);
  // The main line.
  explicit Line(const Record& record) : Line(record, record.tree().end_of_line()) {}
  // The moves of a position, numbered as the nodes of Record(position) are.
  explicit Line(const Position& position) : Line(Record(position)) {}

  const std::optional<Unplayable>& unplayable() const { return unplayable_; }

  Size size() const { return segments_.front().setup.size(); }
  int move_count() const { return static_cast<int>(moves_.size()); }
  Move move(int number) const { return moves_[number - 1].move; }
  NodeId node_of_move(int number) const { return moves_[number - 1].node; }
  // The node that shows position n: the last one before move n + 1.
  NodeId node_at(int n) const { return n == move_count() ? end_ : moves_[n].node_before; }

  // The position before move n + 1. Its history reaches back to the last set-up before that.
  Position position_at(int n) const;
  // At the last node that was played.
  Position position() const { return position_at(move_count()); }
  // Whether position n is just what move n left, with the other side to play.
  bool follows_from_move(int n) const;
  // Whether stones were added or removed by hand after move n, where n is above 0.
  bool is_set_up_at(int n) const { return n > 0 && segment_at(n).moves_before == n; }

 private:
  struct Step {
    Move move;
    NodeId node;
    NodeId node_before;
  };
  // The moves between one set-up and the next. Superko, undo and captures start afresh in each.
  struct Segment {
    Grid setup;
    int moves_before;
  };

  std::optional<Unplayable> enter(const Record& record, NodeId node, Board& board);
  const Segment& segment_at(int n) const;
  Colour to_move_at(int n) const { return n == move_count() ? next_ : move(n + 1).colour; }

  std::vector<Segment> segments_;
  std::vector<Step> moves_;
  double komi_;
  Rules rules_;
  NodeId end_ = GameTree::kRoot;
  Colour next_ = Colour::Black;
  std::optional<Unplayable> unplayable_;
};

// Brings a record up to date with a position that began as `line`'s and has since had moves played
// or taken back. The position's moves become the main line; nothing is removed.
// Gives the node that shows the position.
NodeId merge_position(Record& record, const Line& line, const Position& position);

}  // namespace ponnuki
