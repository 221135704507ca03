#include "search/shape.h"

#include <string_view>

namespace ponnuki {
namespace {

// Three rows each. X and O are the two colours, x and o anything but that colour, # the edge, ? anything.
constexpr std::array<std::string_view, 12> kUrgentShapes = {
    "XOX...???",  // Hane around a stone.
    "XO....?.?",  // Hane that cannot be cut.
    "XO?X..?.?",  // Bend.
    "XOO...?.?",  // Hane at the head of two.
    "XO?O.o?o?",  // Cut.
    "XO?O.X???",  // Cut that was peeped at.
    "?X?O.Oooo",  // Push between two stones.
    "X.?O.?###",  // On the edge: chase,
    "OX?X.O###",  // stop a cut,
    "?X?x.O###",  // stop a connection,
    "?XOx.x###",  // descend,
    "?OXX.O###",  // and cut.
};

using Square = std::array<char, 9>;

Square turned(const Square& square) {
  return {square[6], square[3], square[0], square[7], square[4], square[1], square[8], square[5], square[2]};
}

Square mirrored(const Square& square) {
  return {square[2], square[1], square[0], square[5], square[4], square[3], square[8], square[7], square[6]};
}

bool symbol_admits(char symbol, Cell cell, Colour x) {
  switch (symbol) {
    case 'X':
      return cell == stone_of(x);
    case 'O':
      return cell == stone_of(opponent(x));
    case 'x':
      return cell != stone_of(x);
    case 'o':
      return cell != stone_of(opponent(x));
    case '.':
      return cell == Cell::Empty;
    case '#':
      return cell == Cell::Edge;
    default:
      return true;
  }
}

void mark_codes(std::bitset<1 << 16>& codes, const Square& square, Colour x, int place = 0,
                unsigned code = 0) {
  if (place == 9) {
    codes.set(code);
    return;
  }
  const int next = place == 3 ? 5 : place + 1;
  for (const Cell cell : {Cell::Black, Cell::White, Cell::Empty, Cell::Edge}) {
    if (symbol_admits(square[place], cell, x))
      mark_codes(codes, square, x, next, code << 2 | static_cast<unsigned>(cell));
  }
}

}  // namespace

const Shapes& Shapes::table() {
  static const Shapes shapes;
  return shapes;
}

Shapes::Shapes() {
  for (const std::string_view text : kUrgentShapes) {
    Square square{};
    text.copy(square.data(), square.size());
    for (int turn = 0; turn < 4; ++turn, square = turned(square)) {
      for (const Colour x : {Colour::Black, Colour::White}) {
        mark_codes(urgent_, square, x);
        mark_codes(urgent_, mirrored(square), x);
      }
    }
  }
}

}  // namespace ponnuki
