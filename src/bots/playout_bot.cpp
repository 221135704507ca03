#include "bots/playout_bot.h"

#include "search/playout_search.h"

namespace ponnuki {
namespace {

constexpr double kHardSeconds = 1;
constexpr double kHopelessByPlayouts = 0.03;
// Fewer games than this prove nothing.
constexpr int kPlayoutsToResign = 500;

}  // namespace

ManneredBot::Pick PlayoutBot::pick(const Position& position, const Turn& turn, const Choices& choices) {
  std::vector<Point> moves = choices.points;
  if (!choices.must_play) moves.push_back(Point::pass());
  const Budget budget = turn.budget.is_set() ? turn.budget : Budget{.seconds = kHardSeconds};
  const PlayoutChoice choice = search_playouts(position, moves, remaining(budget, turn), clock(), random());
  const bool far_behind = choice.lead < -position.size().area() / 12.0;
  return {choice.point,
          choice.playouts >= kPlayoutsToResign && choice.win < kHopelessByPlayouts && far_behind};
}

}  // namespace ponnuki
