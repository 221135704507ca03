#pragma once

#include <bit>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "reading/solver/problem.h"

namespace ponnuki::testing {

// The solver's plain twin. It lists every position that can be reached, with no pruning and no idea of an
// eye, and works backwards from those in which the target has been captured. Black attacks one white chain,
// on a board of at most 7 by 7 where all outside the zone is Black's wall.
class ExhaustiveSearch {
 public:
  // Black has `threats` ko threats, or White if they are negative.
  ExhaustiveSearch(const Problem& problem, int threats)
      : zone_(bits_of(problem.zone)),
        target_(bits_of(problem.target)),
        wall_(bits_of(problem.grid.all(Cell::Black)) & ~zone_),
        escape_liberties_(problem.stake == Stake::Capture ? problem.escape_liberties : kMaxArea) {
    index_of({.stones = {bits_of(problem.grid.all(Cell::Black)), bits_of(problem.grid.all(Cell::White))},
              .mover = problem.to_move,
              .threats = threats});
    for (std::size_t i = 0; i < nodes_.size(); ++i) expand(i);
    while (!won_.empty()) {
      const std::size_t child = won_.back();
      won_.pop_back();
      for (const std::size_t parent : nodes_[child].parents) {
        if (--nodes_[parent].wins_needed == 0) won_.push_back(parent);
      }
    }
  }

  bool black_wins() const { return nodes_.front().wins_needed <= 0; }

  // The first moves, other than the pass, with which the side to move gets its way.
  std::vector<Point> winning_moves() const {
    std::vector<Point> moves;
    for (const auto [point, child] : first_moves_) {
      if ((nodes_[child].wins_needed <= 0) == (nodes_.front().state.mover == Colour::Black))
        moves.push_back(point);
    }
    return moves;
  }

 private:
  using Bits = std::uint64_t;

  struct State {
    PerColour<Bits> stones;
    Colour mover = Colour::Black;
    Bits ko = 0;
    int threats = 0;
    // If White passes in its turn, its threats are gone.
    bool black_waits = false;

    bool operator==(const State&) const = default;
  };
  struct Hash {
    std::size_t operator()(const State& state) const { return state.stones.black * 31 + state.stones.white; }
  };
  struct Node {
    State state;
    // How many more of its children must be won for Black.
    int wins_needed = 1;
    std::vector<std::size_t> parents;
  };

  static Bits bits_of(const std::vector<Point>& points) {
    Bits bits = 0;
    for (const Point point : points) bits |= Bits{1} << (8 * point.y() + point.x());
    return bits;
  }
  static Bits around(Bits bits) { return bits << 1 | bits >> 1 | bits << 8 | bits >> 8; }
  static Bits chain_at(Bits seed, Bits stones) {
    while ((around(seed) & stones & ~seed) != 0) seed |= around(seed) & stones;
    return seed;
  }

  Bits empties(const State& state) const { return zone_ & ~state.stones.black & ~state.stones.white; }
  Bits smothered(const State& state, Colour colour) const {
    const Bits stones = state.stones[colour];
    return stones & ~chain_at((around(empties(state)) | wall_) & stones, stones);
  }

  std::size_t index_of(const State& state) {
    const auto [entry, is_new] = indices_.try_emplace(state, nodes_.size());
    if (is_new) nodes_.push_back({state});
    return entry->second;
  }

  void expand(std::size_t index) {
    const State state = nodes_[index].state;
    if ((state.stones.white & target_) == 0) {
      nodes_[index].wins_needed = 0;
      return won_.push_back(index);
    }
    const Bits liberties = around(chain_at(target_, state.stones.white)) & empties(state);
    if (std::popcount(liberties) >= escape_liberties_) return;

    const Colour other = opponent(state.mover);
    const auto add = [&](const State& next) {
      const std::size_t child = index_of(next);
      nodes_[child].parents.push_back(index);
      return child;
    };
    add({.stones = state.stones,
         .mover = other,
         .threats = state.black_waits ? 0 : state.threats,
         .black_waits = state.mover == Colour::Black && state.ko == 0 && state.threats < 0});
    for (Bits left = empties(state); left != 0; left &= left - 1) {
      const Bits move = left & -left;
      State next{.stones = state.stones, .mover = other, .threats = state.threats};
      if (move == state.ko) {
        if (state.threats * sign_of(state.mover) <= 0) continue;
        next.threats -= sign_of(state.mover);
      }
      next.stones[state.mover] |= move;
      const Bits captured = smothered(next, other);
      next.stones[other] &= ~captured;
      if (smothered(next, state.mover) != 0) continue;
      if (std::has_single_bit(captured) &&
          (around(move) & (next.stones[state.mover] | empties(next))) == captured)
        next.ko = captured;
      const std::size_t child = add(next);
      if (state.mover == Colour::White) ++nodes_[index].wins_needed;
      const int bit = std::countr_zero(move);
      if (index == 0) first_moves_.emplace_back(Point::at(bit % 8, bit / 8), child);
    }
  }

  Bits zone_;
  Bits target_;
  Bits wall_;
  int escape_liberties_;
  std::vector<Node> nodes_;
  std::unordered_map<State, std::size_t, Hash> indices_;
  std::vector<std::size_t> won_;
  std::vector<std::pair<Point, std::size_t>> first_moves_;
};

}  // namespace ponnuki::testing
