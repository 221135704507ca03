#include "sgf/line.h"

#include <algorithm>
#include <array>
#include <expected>
#include <format>
#include <utility>

#include "rules/vertex.h"
#include "sgf/sgf_values.h"

namespace ponnuki {
namespace {

// The board after a node's AE, AB and AW. The error is the property that names no point of the board.
std::expected<Grid, std::string> apply_setup(const GameTree& tree, NodeId node, Grid grid) {
  for (const auto& [name, cell] :
       std::array{std::pair{"AE", Cell::Empty}, std::pair{"AB", Cell::Black}, std::pair{"AW", Cell::White}}) {
    for (const std::string& value : tree.values(node, name)) {
      const auto points = parse_sgf_points(value, grid.size());
      if (!points) return std::unexpected(std::format("{}[{}]", name, quotable(value)));
      for (const Point point : *points) grid.set(point, cell);
    }
  }
  // Chains that the set-up leaves with no liberty are dropped: the rules of play assume there are none.
  return grid.without(grid.smothered());
}

std::string move_as_written(const GameTree& tree, NodeId node, Colour colour) {
  const std::string name = colour == Colour::Black ? "B" : "W";
  std::string values;
  for (const std::string& value : tree.values(node, name)) values += "[" + value + "]";
  return name + quotable(values);
}

// PL is "B" or "W"; before FF[3] it was 1 or 2.
std::optional<Colour> stated_player(const GameTree& tree, NodeId node) {
  const std::string player = tree.text(node, "PL");
  if (player.find_first_of("Bb1") == 0) return Colour::Black;
  if (player.find_first_of("Ww2") == 0) return Colour::White;
  return std::nullopt;
}

}  // namespace

std::string describe(const Unplayable& fault) {
  switch (fault.kind) {
    case Unplayable::Kind::Occupied:
      return std::format("move {} cannot be played: {} is occupied", fault.move_number, fault.found);
    case Unplayable::Kind::NoSuchPoint:
      return std::format("move {} cannot be played: {} is not a point of this board", fault.move_number,
                         fault.found);
    case Unplayable::Kind::BadSetupPoint:
      return std::format("the set-up before move {} cannot be placed: {} is not a point of this board",
                         fault.move_number, fault.found);
  }
  std::unreachable();
}

Line::Line(const Record& record, NodeId end)
    : segments_{{.setup = Grid(record.size()), .moves_before = 0}},
      komi_(record.komi()),
      rules_(record.rules()),
      next_(record.handicap() >= 2 ? Colour::White : Colour::Black) {
  const GameTree& tree = record.tree();
  Board board(record.size());
  for (const NodeId node : tree.path_to(end)) {
    unplayable_ = enter(record, node, board);
    if (unplayable_) break;
    end_ = node;
    next_ = stated_player(tree, node).value_or(next_);
  }
  // Problems seldom say who is to play, but their first move shows it.
  if (!record.mover(end_) && !stated_player(tree, end_) && !tree.children(end_).empty()) {
    next_ = record.mover(tree.children(end_).front()).value_or(next_);
  }
}

std::optional<Unplayable> Line::enter(const Record& record, NodeId node, Board& board) {
  const auto fault = [&](Unplayable::Kind kind, std::string found) {
    return Unplayable{.kind = kind, .node = node, .move_number = move_count() + 1, .found = std::move(found)};
  };
  if (record.has_setup(node)) {
    const auto grid = apply_setup(record.tree(), node, board.grid());
    if (!grid) return fault(Unplayable::Kind::BadSetupPoint, grid.error());
    if (*grid != board.grid()) {
      if (segments_.back().moves_before == move_count()) segments_.pop_back();
      segments_.push_back({.setup = *grid, .moves_before = move_count()});
      board = Board(*grid);
    }
  }
  const auto colour = record.mover(node);
  if (!colour) return std::nullopt;
  const auto move = record.move(node);
  if (!move) return fault(Unplayable::Kind::NoSuchPoint, move_as_written(record.tree(), node, *colour));
  if (!move->point.is_pass() && board[move->point] != Cell::Empty) {
    return fault(Unplayable::Kind::Occupied, vertex_name(move->point, size()));
  }
  board.play(*move);
  moves_.push_back({.move = *move, .node = node, .node_before = end_});
  next_ = opponent(*colour);
  return std::nullopt;
}

const Line::Segment& Line::segment_at(int n) const {
  return *std::prev(std::ranges::upper_bound(segments_, n, {}, &Segment::moves_before));
}

Position Line::position_at(int n) const {
  const Segment& segment = segment_at(n);
  Position position(segment.setup, to_move_at(segment.moves_before), komi_, rules_);
  for (int number = segment.moves_before + 1; number <= n; ++number) {
    std::ignore = position.force(move(number));  // The constructor found its point empty.
  }
  position.set_to_move(to_move_at(n));
  return position;
}

bool Line::follows_from_move(int n) const {
  return segment_at(n).moves_before < n && to_move_at(n) != move(n).colour;
}

NodeId merge_position(Record& record, const Line& line, const Position& position) {
  const std::vector<Move>& moves = position.moves();
  const int before_setup = line.move_count() - line.position().move_count();
  int shared = 0;
  while (shared < position.move_count() && before_setup + shared < line.move_count() &&
         moves[shared] == line.move(before_setup + shared + 1)) {
    ++shared;
  }
  NodeId node = line.node_at(before_setup + shared);
  if (shared == 0 && shared < position.move_count() && before_setup < line.move_count()) {
    // The move that was taken back may share its node with the set-up, which the new move needs too.
    const NodeId replaced = line.node_of_move(before_setup + 1);
    if (GameTree& tree = record.tree(); record.has_setup(replaced)) {
      node = tree.add_child(node);
      for (const char* name : {"AE", "AB", "AW"}) {
        const auto values = tree.values(replaced, name);
        tree.set_values(node, name, {values.begin(), values.end()});
      }
    }
  }
  for (const Move move : std::span(moves).subspan(shared)) node = record.add_move(node, move);
  record.tree().make_main_line(node);
  if (position.rules() != record.rules()) record.set_rules(position.rules());
  if (position.komi() != record.komi()) record.set_komi(position.komi());
  return node;
}

}  // namespace ponnuki
