#include "rules/board.h"

#include <utility>

#include "rules/random.h"

namespace ponnuki {
namespace {

constexpr auto kStoneKeys = [] {
  std::array<std::array<std::uint64_t, 2>, Point::kIndices> keys{};
  Random random(1);
  for (auto& pair : keys) pair = {random.next(), random.next()};
  return keys;
}();

std::uint64_t stone_key(Point point, Cell stone) {
  return kStoneKeys[point.index()][static_cast<int>(stone)];
}

}  // namespace

inline void Board::Chain::gain(Point liberty) {
  const auto index = static_cast<std::uint32_t>(liberty.index());
  ++contacts;
  sum += index;
  squares += index * index;
}

inline void Board::Chain::lose(Point liberty) {
  const auto index = static_cast<std::uint32_t>(liberty.index());
  --contacts;
  sum -= index;
  squares -= index * index;
}

Board::Board(const Grid& grid, Move ko) : grid_(grid.size()), ko_(ko) {
  for (const Point point : grid.points()) add_empty(point);
  for (const Point point : grid.points()) {
    if (is_stone(grid[point])) place({colour_of(grid[point]), point});
  }
}

PointList<4> Board::chains_captured_by(Move move) const {
  PointList<4> heads;
  for (const Point near : move.point.neighbours()) {
    if (grid_[near] == stone_of(opponent(move.colour)) && in_atari(near)) heads.add(head_[near]);
  }
  return heads;
}

PointList<4> Board::chains_joined_by(Move move) const {
  PointList<4> heads;
  for (const Point near : move.point.neighbours()) {
    if (grid_[near] == stone_of(move.colour)) heads.add(head_[near]);
  }
  return heads;
}

int Board::stones_captured_by(Move move) const {
  int stones = 0;
  for (const Point chain : chains_captured_by(move)) stones += chains_[chain].stones;
  return stones;
}

bool Board::is_self_atari(Move move) const {
  // The point itself takes one place in the list, so a full list means two liberties.
  PointList<3> found;
  found.add(move.point);
  for (const Point near : move.point.neighbours()) {
    if (grid_[near] == Cell::Empty) found.add(near);
  }
  if (found.full()) return false;

  const PointList<4> friends = chains_joined_by(move);
  for (const Point chain : friends) {
    if (!in_atari(chain)) collect_liberties(chain, found);
    if (found.full()) return false;
  }
  for (const Point chain : chains_captured_by(move)) {
    for_each_stone(chain, [&](Point freed) {
      for (const Point near : freed.neighbours()) {
        if (near == move.point || friends.contains(head_[near])) found.add(freed);
      }
    });
  }
  return !found.full();
}

int Board::chain_size_after(Move move) const {
  int stones = 1;
  for (const Point chain : chains_joined_by(move)) stones += chains_[chain].stones;
  return stones;
}

std::uint64_t Board::hash_after(Move move) const {
  const bool is_lost = is_suicide(move);
  std::uint64_t hash = is_lost ? hash_ : hash_ ^ stone_key(move.point, stone_of(move.colour));
  for (const Point chain : is_lost ? chains_joined_by(move) : chains_captured_by(move)) {
    for_each_stone(chain, [&](Point stone) { hash ^= stone_key(stone, grid_[stone]); });
  }
  return hash;
}

int Board::play(Move move) {
  ko_ = {};
  if (move.point.is_pass()) return 0;
  place(move);

  const Colour other = opponent(move.colour);
  int captured = 0;
  Point emptied;
  for (const Point near : move.point.neighbours()) {
    if (grid_[near] == stone_of(other) && chains_[head_[near]].contacts == 0) {
      captured += remove_chain(near);
      emptied = near;
    }
  }

  const Chain& own = chains_[head_[move.point]];
  if (own.contacts == 0) {
    remove_chain(move.point);
  } else if (captured == 1 && own.stones == 1 && own.contacts == 1) {
    ko_ = {other, emptied};
  }
  return captured;
}

void Board::place(Move move) {
  const Point point = move.point;
  const Cell stone = stone_of(move.colour);
  grid_.set(point, stone);
  hash_ ^= stone_key(point, stone);

  const Point moved = empties_[--empty_count_];
  empties_[empty_slot_[point]] = moved;
  empty_slot_[moved] = empty_slot_[point];

  // Points without a stone have the pass as their head, whose chain soaks up updates without a branch.
  Chain single{.stones = 1};
  for (const Point near : point.neighbours()) {
    if (grid_[near] == Cell::Empty) single.gain(near);
    chains_[head_[near]].lose(point);
  }
  head_[point] = point;
  next_[point] = point;
  chains_[point] = single;
  for (const Point near : point.neighbours()) {
    if (grid_[near] == stone && head_[near] != head_[point]) merge(head_[near], head_[point]);
  }
}

void Board::merge(Point first_head, Point second_head) {
  const bool first_is_larger = chains_[first_head].stones >= chains_[second_head].stones;
  const Point kept = first_is_larger ? first_head : second_head;
  const Point joined = first_is_larger ? second_head : first_head;

  Chain& chain = chains_[kept];
  chain.stones += chains_[joined].stones;
  chain.contacts += chains_[joined].contacts;
  chain.sum += chains_[joined].sum;
  chain.squares += chains_[joined].squares;
  for_each_stone(joined, [&](Point stone) { head_[stone] = kept; });
  std::swap(next_[kept], next_[joined]);
}

int Board::remove_chain(Point stone) {
  const int stones = chain_size(stone);
  for_each_stone(stone, [&](Point lifted) {
    hash_ ^= stone_key(lifted, grid_[lifted]);
    grid_.set(lifted, Cell::Empty);
    head_[lifted] = Point::pass();
    add_empty(lifted);
    for (const Point near : lifted.neighbours()) chains_[head_[near]].gain(lifted);
  });
  return stones;
}

void Board::add_empty(Point point) {
  empty_slot_[point] = static_cast<std::uint16_t>(empty_count_);
  empties_[empty_count_++] = point;
}

}  // namespace ponnuki
