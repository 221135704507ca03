#pragma once

#include <expected>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "rules/clock.h"
#include "sgf/line.h"

namespace ponnuki {

// One more move would take the record past the reader's limits.
struct RecordFull {
  friend bool operator==(RecordFull, RecordFull) = default;
};
using ExplorerRefusal = std::variant<Refusal, RecordFull>;

// A record that someone steps through and tries moves in. The game itself, its main line, never changes:
// a move tried after the last one becomes a variation beside an empty node, the end mark.
class Explorer {
 public:
  explicit Explorer(Record record) : record_(std::move(record)) {}

  const Record& record() const { return record_; }

  // Makes a position's moves the main line, and keeps what was there as variations.
  // A record of another game, such as one with other set-up stones, is replaced. The rules are the
  // position's.
  void follow(const Position& position, GameInfo info, const GameTimes& times = {});

  // Where one may step from `node`, the continuation of its line first.
  std::vector<NodeId> branches(NodeId node) const;
  // From the root through `node` to the end of its line, or to the last node that can be played.
  std::vector<NodeId> line_through(NodeId node) const;

  // The node in which the side to move has played `point`. Only a new move has to be legal.
  std::expected<NodeId, ExplorerRefusal> play(NodeId node, Point point);
  // Removes the innermost variation that holds `node`, and gives the node that it branched from.
  // A node of the main line, or one that is already removed, is given back with nothing changed.
  NodeId remove_variation(NodeId node);
  // Undoes the latest removal that has not been undone, and gives the node that was passed to it.
  // Empty when there is none, or when the record has since become too full to take it.
  std::optional<NodeId> restore_variation();

  // The game's stones, rules and komi alone, as SGF. It stays the same while variations come and go.
  std::string bare_game() const;
  // The same as it was written before games had a choice of rules. Reviews stored then name their game by it.
  std::string unversioned_bare_game() const;

 private:
  struct Removal {
    NodeId asked_at;
    NodeId first_node;
    std::size_t place_among_siblings;
  };

  // Gives the variation's place among its siblings.
  std::size_t cut_off_variation(NodeId first_node);
  bool is_within_limits() const;
  // `bare` with the stones of the main line added.
  std::string with_stones(Record bare) const;

  Record record_;
  std::vector<Removal> removals_;
};

// Whether `node` is an empty leaf, which only marks where a line ends while variations go on beside it.
bool is_end_mark(const GameTree& tree, NodeId node);
// The last node of the main line that is not an end mark.
NodeId end_of_game(const GameTree& tree);

}  // namespace ponnuki
