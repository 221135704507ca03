#include "yardstick.h"

#include <algorithm>
#include <cmath>

namespace ponnuki {
namespace {

// KaTrain's fit to games between people. `open` is the share of the board that can be played on.
int moves_shown(int kyu, double open) {
  constexpr double kArea = 361;
  const double usual_place = 0.063015 + 0.7624 * kArea / std::pow(10, 1.9482 - 0.05737 * kyu);
  const double stage = 3.002 * open * open - open - 0.034889 * kyu - 0.5097;
  const double place = usual_place * (0.3931 + 0.6559 * open * std::exp(-stage * stage) - 0.01093 * kyu);
  return std::max(1, static_cast<int>(std::lround(kArea * open / (1.31165 * (place + 1) - 0.082653))));
}

}  // namespace

Point yardstick_move(const Position& position, int kyu, Evaluator& referee, Random& random) {
  const Size size = position.size();
  const Evaluation evaluation = referee.evaluate({&position, random.below(kSymmetries)});
  const auto prior = [&](Point point) { return evaluation.policy[size.offset(point)]; };
  std::vector<Point> moves = position.legal_points(position.to_move());
  const int legal = static_cast<int>(moves.size());
  const double open = static_cast<double>(legal) / size.area();
  moves.push_back(Point::pass());
  std::ranges::stable_sort(moves, std::greater(), prior);

  constexpr int kPlacesThatEndTheGame = 5;
  const bool is_ending = std::ranges::find(moves, Point::pass()) - moves.begin() < kPlacesThatEndTheGame;
  if (is_ending || prior(moves[0]) > 0.4 * (1 + open) ||
      prior(moves[0]) + prior(moves[1]) > 0.85 + 0.02 * std::max(0, kyu - 8))
    return moves[0];
  // Walking down the list, each move is among those shown with this chance, given that no better one was.
  const int shown = moves_shown(kyu, open);
  for (int place = 0; !moves[place].is_pass(); ++place) {
    if (random.below(legal - place) < shown) return moves[place];
  }
  return moves[0];
}

}  // namespace ponnuki
