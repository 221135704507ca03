#pragma once

#include <cstdint>
#include <span>

#include "rules/grid.h"
#include "rules/point_list.h"

namespace ponnuki {

// A grid that keeps its chains up to date move by move. It never allocates, so playouts run on it.
// It knows simple ko; superko needs the history, which is Position's.
class Board {
 public:
  explicit Board(Size size) : Board(Grid(size)) {}
  explicit Board(const Grid& grid, Move ko = {});

  const Grid& grid() const { return grid_; }
  Size size() const { return grid_.size(); }
  Cell operator[](Point point) const { return grid_[point]; }
  // Of the stones alone.
  std::uint64_t hash() const { return hash_; }
  // The recapture that simple ko forbids; its point is the pass when there is none.
  Move ko() const { return ko_; }
  // In no particular order.
  std::span<const Point> empty_points() const {
    return {empties_.data(), static_cast<std::size_t>(empty_count_)};
  }

  // One stone stands for each chain.
  Point head(Point stone) const { return head_[stone]; }
  int chain_size(Point stone) const { return chains_[head_[stone]].stones; }
  bool in_atari(Point stone) const { return chains_[head_[stone]].has_one_liberty(); }
  // Of a chain in atari.
  Point last_liberty(Point stone) const {
    const Chain& chain = chains_[head_[stone]];
    return Point::from_index(static_cast<int>(chain.sum / chain.contacts));
  }
  // Stone-to-liberty contacts: at least the liberties, and at most four times as many.
  int liberty_contacts(Point stone) const { return chains_[head_[stone]].contacts; }

  template <typename Visit>
  void for_each_stone(Point stone, Visit visit) const {
    Point at = stone;
    do {
      visit(at);
      at = next_[at];
    } while (at != stone);
  }

  // Adds the chain's liberties to `found` until it is full.
  template <int Limit>
  void collect_liberties(Point stone, PointList<Limit>& found) const {
    Point at = stone;
    do {
      for (const Point near : at.neighbours()) {
        if (grid_[near] == Cell::Empty) found.add(near);
      }
      at = next_[at];
    } while (at != stone && !found.full());
  }
  template <int Limit>
  PointList<Limit> liberties(Point stone) const {
    PointList<Limit> found;
    collect_liberties(stone, found);
    return found;
  }

  // The questions below are about a move on an empty point.
  bool is_suicide(Move move) const {
    for (const Point near : move.point.neighbours()) {
      const Cell cell = grid_[near];
      if (cell == Cell::Empty) return false;
      if (cell != Cell::Edge && (cell == stone_of(move.colour)) != in_atari(near)) return false;
    }
    return true;
  }
  // Neither suicide nor the recapture of a simple ko.
  bool allows(Move move) const { return move != ko_ && !is_suicide(move); }
  int stones_captured_by(Move move) const;
  // Whether the stone would end up in a chain with one liberty or none.
  bool is_self_atari(Move move) const;
  // Stones in the chain that the move would make.
  int chain_size_after(Move move) const;
  std::uint64_t hash_after(Move move) const;

  // Plays a pass or any empty point, and returns how many opposing stones came off.
  // A suicide takes its own chain off.
  int play(Move move);

 private:
  // Liberties are counted once for each stone that they touch, which makes every update constant time.
  // All contacts are one point exactly when contacts * squares == sum * sum (Cauchy-Schwarz).
  struct Chain {
    std::uint16_t stones = 0;
    std::uint16_t contacts = 0;
    std::uint32_t sum = 0;
    std::uint32_t squares = 0;

    bool has_one_liberty() const { return std::uint64_t{contacts} * squares == std::uint64_t{sum} * sum; }
    void gain(Point liberty);
    void lose(Point liberty);
  };

  PointList<4> chains_captured_by(Move move) const;
  PointList<4> chains_joined_by(Move move) const;
  void place(Move move);
  void merge(Point first_head, Point second_head);
  int remove_chain(Point stone);
  void add_empty(Point point);

  Grid grid_;
  PointMap<Point> head_;
  PointMap<Point> next_;
  PointMap<Chain> chains_;
  std::array<Point, kMaxArea> empties_;
  PointMap<std::uint16_t> empty_slot_;
  int empty_count_ = 0;
  std::uint64_t hash_ = 0;
  Move ko_;
};

}  // namespace ponnuki
