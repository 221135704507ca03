#pragma once

#include "rules/board.h"
#include "rules/random.h"
#include "search/shape.h"

namespace ponnuki {

enum class PlayoutStyle {
  // Any move that does not fill one's own eye.
  Uniform,
  // Answers the last move as a quick player would, and leaves a seki alone.
  Tactical,
};

// One fast random game, played on the board it is given. It never allocates.
class Playout {
 public:
  Playout(Board& board, Random& random, PlayoutStyle style = PlayoutStyle::Tactical)
      : board_(board), random_(random), style_(style) {}

  // Plays until both sides pass, and calls `observe` with each stone played. `last` is the move that led to
  // this board.
  template <typename Observe>
  void finish(Move last, Observe observe) {
    // Simple ko does not stop longer cycles.
    int moves_left = 3 * board_.size().area();
    for (int passes = 0; passes < 2 && moves_left > 0; --moves_left) {
      const bool ko_was_open = !board_.ko().point.is_pass();
      const Colour colour = opponent(last.colour);
      last = {colour, choose(colour, last.point)};
      board_.play(last);
      passes = last.point.is_pass() && !ko_was_open ? passes + 1 : 0;
      if (!last.point.is_pass()) observe(last);
    }
  }
  void finish(Move last) {
    finish(last, [](Move) {});
  }

 private:
  using Options = PointList<12>;

  Point choose(Colour colour, Point last);
  Point answer_atari(Colour colour, Point last);
  Point answer_two_liberties(Colour colour, Point last);
  Point answer_eye_shape(Colour colour, Point last);
  Point answer_shape(Colour colour, Point last);
  Point any_move(Colour colour);

  void add_counter_captures(Colour colour, Point stone, Options& options) const;
  bool is_sound(Move move) const { return board_.allows(move) && !board_.is_self_atari(move); }
  bool gains_liberties(Move move) const;
  Point one_of(const Options& options) {
    return options.empty() ? Point::pass() : options[random_.below(options.size())];
  }

  Board& board_;
  Random& random_;
  PlayoutStyle style_;
  const Shapes& shapes_ = Shapes::table();
};

// Who has a point once a playout is over and every empty point stands alone or in a seki.
inline Cell final_owner(const Grid& grid, Point point) {
  if (grid[point] != Cell::Empty) return grid[point];
  const bool black = grid.touches(point, Cell::Black);
  if (black == grid.touches(point, Cell::White)) return Cell::Empty;
  return black ? Cell::Black : Cell::White;
}

// Black's area less White's, without komi.
int final_black_lead(const Grid& grid);

}  // namespace ponnuki
