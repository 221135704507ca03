#pragma once

#include <deque>
#include <expected>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "rules/clock.h"
#include "sgf/line.h"

namespace ponnuki {

// The edit would take the record past the reader's limits.
struct RecordFull {
  friend bool operator==(RecordFull, RecordFull) = default;
};
using ExplorerRefusal = std::variant<Refusal, RecordFull>;
// The node at which an edit leaves the player. A refused edit changes nothing.
using Edited = std::expected<NodeId, ExplorerRefusal>;

// What edits may do to the game itself.
enum class MainLine {
  // A record from a file. A move tried after the last one becomes a variation beside an empty node, the end
  // mark. Only promoting a variation changes the game.
  Kept,
  // A game played here, which nothing changes.
  Fixed,
  // A study board: moves lengthen the main line, and it can be cut short.
  Free,
};

// A record that someone steps through and edits, with undo and redo. Nodes keep their ids through all of it.
class Explorer {
 public:
  explicit Explorer(Record record, MainLine main_line = MainLine::Kept)
      : record_(std::move(record)), main_line_(main_line) {}

  const Record& record() const { return record_; }
  MainLine main_line() const { return main_line_; }

  // Makes a position's moves the main line, for good, and keeps what was there as variations.
  // A record of another game, such as one with other set-up stones, is replaced. The rules are the
  // position's. Of `info`, the date and the result replace the record's, and the names fill its gaps.
  void follow(const Position& position, const GameInfo& info, const GameTimes& times = {});

  // Where one may step from `node`, the continuation of its line first.
  std::vector<NodeId> branches(NodeId node) const;
  // From the root through `node` to the end of its line, or to the last node that can be played.
  std::vector<NodeId> line_through(NodeId node) const;

  // The sides play `points` in turn. Moves that the record has are followed, and only new ones must be legal.
  Edited play(NodeId node, std::span<const Point> points);
  Edited play(NodeId node, Point point) { return play(node, {&point, 1}); }
  // These two change a node of set-up that ends its line, and else add one. Refusal::Suicide means that the
  // stone would leave a chain with no liberty.
  Edited set_stone(NodeId node, Point point, Cell cell);
  Edited set_to_move(NodeId node, Colour colour);

  // Both concern the innermost variation that holds `node`, and change nothing where they cannot be done.
  bool can_remove(NodeId node) const;
  Edited remove_variation(NodeId node);
  // It takes the place of the line that it branched from.
  bool can_promote(NodeId node) const;
  Edited promote_variation(NodeId node);

  // Any other change, which must leave the node that it gives in the record.
  Edited edit(NodeId node, const std::function<Edited(Record&)>& change);

  bool can_undo() const { return !undone_to_.empty(); }
  bool can_redo() const { return !redone_to_.empty(); }
  // Each gives the node at which the player then was. Nothing when there is no such edit.
  std::optional<NodeId> undo() { return step(undone_to_, redone_to_); }
  std::optional<NodeId> redo() { return step(redone_to_, undone_to_); }

  // The game's stones, rules and komi alone, as SGF. It stays the same while variations come and go.
  std::string bare_game() const;
  // The same as it was written before games had a choice of rules. Reviews stored then name their game by it.
  std::string unversioned_bare_game() const;

 private:
  // The record on one side of an edit, with the player's node on that side and on the other.
  struct Snapshot {
    Record record;
    NodeId node;
    NodeId other_node;
    std::size_t bytes;
  };

  std::optional<NodeId> step(std::deque<Snapshot>& from, std::deque<Snapshot>& to);
  // The first node of the innermost variation that holds `node`: the root in the main line.
  NodeId start_of_variation(NodeId node) const;
  // Whether `node` is the last of a main line that moves may not lengthen.
  bool ends_kept_game(NodeId node) const;
  Edited set_up(NodeId node, const Grid& grid, Colour to_move);
  // `bare` with the stones of the main line added.
  std::string with_stones(Record bare) const;

  Record record_;
  MainLine main_line_;
  std::deque<Snapshot> undone_to_;
  std::deque<Snapshot> redone_to_;
};

// Whether `node` is an empty leaf, which only marks where a line ends while variations go on beside it.
bool is_end_mark(const GameTree& tree, NodeId node);
// The last node of the main line that is not an end mark.
NodeId end_of_game(const GameTree& tree);

}  // namespace ponnuki
