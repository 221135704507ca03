#include "sgf/figures.h"

#include <algorithm>

namespace ponnuki {
namespace {

void add_move(Figure& figure, int number, Move move) {
  figure.last_move = number;
  if (!move.point.is_pass() && figure.stones[move.point] == Cell::Empty) {
    figure.stones.set(move.point, stone_of(move.colour));
    figure.drawn.push_back({number, move});
    return;
  }
  const auto in_the_way =
      std::ranges::find(figure.drawn, move.point, [](const NumberedMove& drawn) { return drawn.move.point; });
  figure.noted.push_back({number, move, in_the_way == figure.drawn.end() ? 0 : in_the_way->number});
}

}  // namespace

std::vector<Figure> figures_of(const Line& line, int moves_each) {
  std::vector<Figure> figures{{.stones = line.position_at(0).grid()}};
  for (int number = 1; number <= line.move_count(); ++number) {
    if (number - figures.back().first_move == moves_each || line.is_set_up_at(number - 1))
      figures.push_back({.stones = line.position_at(number - 1).grid(), .first_move = number});
    add_move(figures.back(), number, line.move(number));
  }
  return figures;
}

}  // namespace ponnuki
