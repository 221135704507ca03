#pragma once

#include <expected>
#include <string>
#include <vector>

#include "sgf/line.h"

namespace ponnuki {

// A record that someone steps through and tries moves in. The game itself, its main line, never changes:
// a move tried after the last one becomes a variation beside an empty node that marks the end.
class Explorer {
 public:
  explicit Explorer(Record record) : record_(std::move(record)) {}

  const Record& record() const { return record_; }

  // Makes a position's moves the game, keeping what was there as variations.
  // A record that cannot hold it, as when it began from other stones, gives way.
  void follow(const Position& position, const GameInfo& info);

  // Where one may step from `node`, the continuation of its line first.
  std::vector<NodeId> branches(NodeId node) const;
  // From the root through `node` to the end of its line, or to the last node that can be played.
  std::vector<NodeId> line_through(NodeId node) const;

  // The node in which the side to move has played `point`. Only a new move has to be legal.
  std::expected<NodeId, Refusal> play(NodeId node, Point point);
  // Removes the innermost variation that holds `node`, and gives the node that it branched from.
  // A node of the game is given back, with nothing removed.
  NodeId remove_variation(NodeId node);

  // The game's stones and komi alone, as SGF. It stays the same while variations come and go.
  std::string bare_game() const;

 private:
  bool is_end_mark(NodeId node) const;

  Record record_;
};

}  // namespace ponnuki
