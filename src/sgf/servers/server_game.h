#pragma once

#include <expected>
#include <string_view>

#include "rules/position.h"
#include "sgf/game_tree.h"
#include "sgf/servers/text_lines.h"

namespace ponnuki {

// Builds the SGF of a server's game, which has one line of play. Faults name the `line` that they come from.
class ServerGame {
 public:
  using Step = std::expected<void, SgfError>;

  ServerGame();

  Size size() const { return size_; }
  bool has_moves() const { return last_ != GameTree::kRoot; }
  Colour to_move() const { return to_move_; }

  // A property of the root. Empty text removes it.
  void set(std::string_view name, std::string_view text);
  void set_player(Colour colour, std::string_view name, std::string_view rank);
  // Year, month and day, with anything or nothing between them. Other text sets no date.
  void set_date(std::string_view text);
  void set_number(std::string_view name, double number);
  // `how` is a margin, one of SGF's letters such as "R", or empty.
  void set_winner(Colour winner, std::string_view how);
  Step set_size(std::string_view side, const TextLine& line);
  // On GTP's fixed points, which are also Tygem's and Cyberoro's: the third stone is at the top left.
  Step place_handicap(std::string_view stones, const TextLine& line);

  // Points count from 0 at the top left.
  Step add_stone(Colour colour, int x, int y, const TextLine& line);
  Step play(Colour colour, int x, int y, const TextLine& line);
  Step pass(Colour colour);

  GameTree finish() &&;

 private:
  Step add_move(Move move);

  GameTree tree_;
  Size size_ = Size::square(19);
  PerColour<std::vector<Point>> stones_;
  NodeId last_ = GameTree::kRoot;
  Colour to_move_ = Colour::Black;
};

}  // namespace ponnuki
