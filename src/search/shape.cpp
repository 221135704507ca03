#include "search/shape.h"

#include <string_view>

#include "rules/point_list.h"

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

// Holds one point more than the largest killing shape.
using SmallShape = PointList<7>;

SmallShape small_shape(const Grid& grid, Point start, Cell cell) {
  SmallShape shape;
  shape.add(start);
  for (int i = 0; i < shape.size() && !shape.full(); ++i) {
    for (const Point near : shape[i].neighbours()) {
      if (grid[near] == cell) shape.add(near);
    }
  }
  return shape;
}

// The point of a shape that has the most neighbours in it.
struct Centre {
  Point point;
  // How many neighbours that is.
  int arms = 0;
  // Adjacent pairs in the whole shape.
  int links = 0;
};

Centre centre_of(const SmallShape& shape) {
  Centre centre;
  int ends = 0;
  for (const Point point : shape) {
    int arms = 0;
    for (const Point near : point.neighbours()) arms += shape.contains(near) ? 1 : 0;
    ends += arms;
    if (arms > centre.arms) centre = {point, arms};
  }
  centre.links = ends / 2;
  return centre;
}

// True of the straight and bent three, the pyramid four and the crossed five, whose centre touches every
// other point; and of the bulky five and the rabbitty six, where it touches all but the far corner of a
// square.
bool has_vital_point(const SmallShape& shape, const Centre& centre) {
  const bool has_square = centre.links == shape.size();
  return shape.size() >= 3 && (centre.arms == shape.size() - 1 ||
                               (has_square && shape.size() >= 5 && centre.arms == shape.size() - 2));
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

Point vital_point(const Grid& grid, Point start) {
  const SmallShape space = small_shape(grid, start, Cell::Empty);
  if (space.size() < 3 || space.full()) return Point::pass();
  bool black = false;
  bool white = false;
  for (const Point point : space) {
    black = black || grid.touches(point, Cell::Black);
    white = white || grid.touches(point, Cell::White);
  }
  if (black == white) return Point::pass();
  const Centre centre = centre_of(space);
  return has_vital_point(space, centre) ? centre.point : Point::pass();
}

bool makes_killing_shape(const Grid& grid, Move move) {
  const SmallShape chain = small_shape(grid, move.point, stone_of(move.colour));
  if (chain.size() <= 3) return true;
  if (chain.full()) return false;
  const Centre centre = centre_of(chain);
  const bool is_square = chain.size() == 4 && centre.links == 4;
  return is_square || has_vital_point(chain, centre);
}

}  // namespace ponnuki
