#pragma once

#include <expected>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "rules/position.h"
#include "sgf/game_tree.h"
#include "sgf/sgf_error.h"

namespace ponnuki {

// What a record says about its game, as plain text on one line; empty where it is silent.
struct GameInfo {
  PerColour<std::string> names;
  PerColour<std::string> ranks;
  std::string title;
  std::string date;
  std::string result;  // As written: "B+R", "W+3.5", "0", or anything at all.
  std::string rules;
};

// A game tree known to be a game of Go on a board that we can play. Line replays it.
// Comments and any other property are reached through tree(): text(node, "C"), set_text(node, "C", ...).
class Record {
 public:
  // Takes one of read_sgf's games. Marks it as FF[4] in UTF-8, turns Fox's komi and result into points, names
  // the rules of our own older records truly, and adds the handicap stones that old servers leave to be
  // understood.
  static std::expected<Record, SgfError> open(GameTree tree);
  // The first game of a text.
  static std::expected<Record, SgfError> read(std::string_view text);
  // The set-up and every move of a position.
  explicit Record(const Position& position);

  const GameTree& tree() const { return tree_; }
  GameTree& tree() { return tree_; }
  Size size() const { return size_; }

  // Empty when KM is missing or is not a komi.
  std::optional<double> stated_komi() const;
  // The stated komi, or else the usual one under the record's rules.
  double komi() const;
  void set_komi(double komi);
  int handicap() const;
  // Empty when RU is missing or names no rules that we know.
  std::optional<Rules> stated_rules() const;
  // The stated rules, or else the default.
  Rules rules() const { return stated_rules().value_or(Rules{}); }
  void set_rules(const Rules& rules);
  // RU as it is written, when it names no rules that we know. Otherwise empty.
  std::string unknown_rules() const;

  GameInfo info() const;
  void set_info(const GameInfo& info);
  // Changes the name of whichever player is called `from`.
  void rename_player(std::string_view from, const std::string& to);

  // Whether a node adds or removes stones other than by a move.
  bool has_setup(NodeId node) const;
  // The colour that moves in a node, if any does.
  std::optional<Colour> mover(NodeId node) const;
  // Empty also when the move names no point of this board, which Line reports.
  std::optional<Move> move(NodeId node) const;
  // The child that plays `move`: the one that exists, or a new last variation.
  // It does not check that the move is legal.
  NodeId add_move(NodeId node, Move move);

 private:
  Record(GameTree tree, Size size) : tree_(std::move(tree)), size_(size) {}

  std::string game_property(std::string_view name) const;
  NodeId node_with(std::string_view name) const;
  bool is_from_fox() const;
  void sign();
  void correct_unversioned_rules();
  void convert_komi();
  void correct_fox_terms();
  void place_implied_handicap();

  GameTree tree_;
  Size size_;
};

}  // namespace ponnuki
