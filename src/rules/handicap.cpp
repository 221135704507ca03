#include "rules/handicap.h"

#include <algorithm>
#include <span>
#include <tuple>

namespace ponnuki {

int max_fixed_handicap(Size size) {
  const int shortest = std::min(size.width, size.height);
  if (shortest < 7) return 0;
  const bool has_centre = size.width % 2 == 1 && size.height % 2 == 1;
  return has_centre && shortest > 7 ? 9 : 4;
}

std::vector<Point> fixed_handicap(Size size, int stones) {
  if (stones < 2 || stones > max_fixed_handicap(size)) return {};
  const auto inset = [](int side) { return side >= 13 ? 3 : 2; };
  const int left = inset(size.width);
  const int top = inset(size.height);
  const int right = size.width - 1 - left;
  const int bottom = size.height - 1 - top;
  const int centre = size.width / 2;
  const int middle = size.height / 2;

  std::vector<Point> points{Point::at(left, bottom),   Point::at(right, top),   Point::at(left, top),
                            Point::at(right, bottom),  Point::at(left, middle), Point::at(right, middle),
                            Point::at(centre, bottom), Point::at(centre, top)};
  const bool takes_centre = stones >= 5 && stones % 2 == 1;
  points.resize(takes_centre ? stones - 1 : stones);
  if (takes_centre) points.push_back(Point::at(centre, middle));
  return points;
}

std::vector<Point> free_handicap(Size size, int stones) {
  std::vector<Point> points = fixed_handicap(size, std::min(stones, max_fixed_handicap(size)));
  const auto room_at = [&](Point point) {
    int room = 2 * size.line_of(point) - 1;
    for (const Point stone : points) room = std::min(room, distance(point, stone));
    return room;
  };
  while (std::ssize(points) < stones) {
    Point best = Point::at(0, 0);
    for (const Point point : size.points()) {
      if (room_at(point) > room_at(best)) best = point;
    }
    // Two is the least that GTP lets an engine place.
    if (room_at(best) < 2 && points.size() >= 2) break;
    points.push_back(best);
  }
  return points;
}

Position handicap_position(Size size, const std::vector<Point>& stones, double komi, const Rules& rules) {
  Grid setup(size);
  for (const Point stone : stones) setup.set(stone, Cell::Black);
  return {setup, stones.empty() ? Colour::Black : Colour::White, komi, rules};
}

int handicap_of(const Position& position) {
  if (!position.setup().all(Cell::White).empty()) return 0;
  return static_cast<int>(position.setup().all(Cell::Black).size());
}

int handicap_move_count(const Position& position) {
  if (position.setup() != Grid(position.size())) return 0;
  int stones = 0;
  int moves = 0;
  for (int number = 1; number <= position.move_count(); ++number) {
    const Move move = position.moves()[number - 1];
    if (move == Move{Colour::White, Point::pass()}) continue;
    if (move.colour == Colour::White || move.point.is_pass()) break;
    ++stones;
    moves = number;
  }
  return stones >= 2 ? moves : 0;
}

Position with_handicap_set_up(const Position& position) {
  const int handicap_moves = handicap_move_count(position);
  if (handicap_moves == 0) return position;
  Position game(position.grid_before(position.move_count() - handicap_moves), Colour::White, position.komi(),
                position.rules());
  for (const Move move : std::span(position.moves()).subspan(handicap_moves)) std::ignore = game.force(move);
  game.set_to_move(position.to_move());
  return game;
}

std::vector<Point> star_points(Size size) {
  const int most = std::min(size.width, size.height) >= 15 ? 9 : 5;
  return fixed_handicap(size, std::min(most, max_fixed_handicap(size)));
}

}  // namespace ponnuki
