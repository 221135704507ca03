#include "judge/holdings.h"

#include <array>

#include "search/survey.h"

namespace ponnuki {

void Holdings::add(Colour first, const std::vector<float>& ownership, int sign) {
  const auto samples = static_cast<float>(++samples_[first]);
  for (const Point point : size_.points()) {
    float& share = shares_[first][point];
    share += (static_cast<float>(sign) * ownership[size_.offset(point)] - share) / samples;
  }
}

void Holdings::blend(const Holdings& other, float share) {
  for (const Colour first : {Colour::Black, Colour::White}) {
    for (const Point point : size_.points())
      shares_[first][point] += (other.shares_[first][point] - shares_[first][point]) * share;
  }
}

Grip Holdings::grip(Colour colour, Point point) const {
  const auto sign = static_cast<float>(sign_of(colour));
  return {sign * shares_[colour][point], sign * shares_[opponent(colour)][point]};
}

Grip Holdings::grip(Colour colour, const std::vector<Point>& points) const {
  Grip sum;
  for (const Point point : points) {
    const Grip one = grip(colour, point);
    sum.moving_first += one.moving_first;
    sum.moving_second += one.moving_second;
  }
  const auto count = static_cast<float>(points.size());
  return {sum.moving_first / count, sum.moving_second / count};
}

Holdings holdings_by_network(const Grid& grid, Evaluator& network) {
  Holdings holdings(grid.size());
  for (const Colour first : {Colour::Black, Colour::White}) {
    const Position position(grid, first, 0);
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry)
      holdings.add(first, network.evaluate({&position, symmetry}).ownership, sign_of(first));
  }
  return holdings;
}

Holdings holdings_by_playouts(const Grid& grid, int playouts_each, Random& random) {
  Holdings holdings(grid.size());
  const Board board(grid);
  for (const Colour first : {Colour::Black, Colour::White})
    holdings.add(first, survey_playouts(board, first, playouts_each, random).ownership);
  return holdings;
}

}  // namespace ponnuki
