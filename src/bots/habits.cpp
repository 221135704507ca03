#include "bots/habits.h"

#include <algorithm>
#include <cmath>

#include "search/shape.h"

namespace ponnuki {
namespace {

// The network's priors below this are noise.
constexpr float kLeastPrior = 1e-6F;

// A knight's move is as much an answer as an attachment is.
constexpr float kKnightsMove = 2.25F;
// The early stage fades out as stones come to cover this share of the board.
constexpr float kEarlyShare = 0.15F;

// 0 for an answer to the stone, and falling with the logarithm of the distance. Without such a stone, 0.
float nearness(const Position& position, int moves_ago, Point point) {
  if (position.move_count() < moves_ago) return 0;
  const Point stone = position.moves()[position.move_count() - moves_ago].point;
  if (stone.is_pass()) return 0;
  const float away =
      std::hypot(static_cast<float>(point.x() - stone.x()), static_cast<float>(point.y() - stone.y()));
  return -std::log(std::max(1.0F, away / kKnightsMove));
}

// From 1 on an empty board to 0.
float earliness(const Position& position) {
  return std::max(0.0F, 1 - static_cast<float>(position.move_count()) /
                                (kEarlyShare * static_cast<float>(position.size().area())));
}

bool takes_empty_corner(const Grid& grid, Point point) {
  const auto is_third_or_fourth = [](int at, int side) {
    const int line = 1 + std::min(at, side - 1 - at);
    return line == 3 || line == 4;
  };
  return is_third_or_fourth(point.x(), grid.size().width) &&
         is_third_or_fourth(point.y(), grid.size().height) && is_open_ground(grid, point, 4);
}

}  // namespace

AmateurView::AmateurView(const Position& position, const Evaluation& evaluation)
    : position_(position),
      evaluation_(evaluation),
      tactics_(read_tactics(position.board(), position.to_move())) {}

float AmateurView::log_prior(Point point) const {
  return std::log(std::max(kLeastPrior, evaluation_.policy[position_.size().offset(point)]));
}

Traits AmateurView::traits(Point point) const {
  const Colour own = position_.to_move();
  const Grid& grid = position_.grid();
  const Tactics& tactics = tactics_[point];
  const auto has = [](bool trait) { return trait ? 1.0F : 0.0F; };
  const auto touches = [&](Colour colour) {
    return has(
        std::ranges::any_of(point.neighbours(), [&](Point near) { return grid[near] == stone_of(colour); }));
  };
  const int line = position_.size().line_of(point);
  const float ownership = evaluation_.ownership[position_.size().offset(point)];
  // In the order of kHabits.
  return {nearness(position_, 1, point),
          nearness(position_, 2, point),
          nearness(position_, 1, point) * earliness(position_),
          nearness(position_, 2, point) * earliness(position_),
          has(takes_empty_corner(grid, point)),
          has(tactics.captures > 0),
          has(tactics.captures_of_doomed > 0),
          has(tactics.rescues > 0),
          has(tactics.runs_in_vain > 0),
          has(tactics.traps + tactics.chases > 0),
          has(tactics.guards > 0),
          has(position_.board().is_self_atari({own, point})),
          touches(opponent(own)),
          touches(own),
          has(Shapes::table().is_urgent(grid, point)),
          has(line == 1),
          has(line == 2),
          std::max(0.0F, ownership),
          std::max(0.0F, -ownership)};
}

float AmateurView::appeal(Point point, bool looks_around) const {
  const Traits amounts = traits(point);
  float sum = 0;
  for (std::size_t habit = looks_around ? kNearnessHabits : 0; habit < kHabits.size(); ++habit)
    sum += kHabits[habit].weight * amounts[habit];
  return sum;
}

}  // namespace ponnuki
