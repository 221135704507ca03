#pragma once

#include <vector>

#include "sgf/line.h"

// A line of play as the numbered diagrams of a printed book.
namespace ponnuki {

struct NumberedMove {
  int number = 0;
  Move move;
  // Of a move that cannot be drawn: the number on the stone that is in its way, or 0 if that has none.
  int under = 0;
};

struct Figure {
  // The board before its first move, and the stones of `drawn`. No captured stone is lifted, as in print.
  Grid stones;
  std::vector<NumberedMove> drawn;
  // Passes, and moves on a point that already shows a stone: these go in the caption.
  std::vector<NumberedMove> noted;
  int first_move = 1;
  int last_move = 0;
};

// At most `moves_each` in a figure, and a new one after any set-up. A line with no moves gives its position.
std::vector<Figure> figures_of(const Line& line, int moves_each);

}  // namespace ponnuki
