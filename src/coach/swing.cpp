#include "coach/swing.h"

#include <algorithm>

#include "coach/named_stones.h"

namespace ponnuki {
namespace {

// All by judgement, and checked on the games in docs/review.md.

// A smaller difference in a point's ownership is as often the network's noise.
constexpr float kLeastSwing = 0.15F;
// The share of the points lost that one place must hold to be the reason for them.
constexpr float kSwingShareOfLoss = 0.42F;
// Two moves whose sizes are compared are at least this fraction of the board's width and height apart: 8
// steps on 19x19. Nearer ones are two ways of playing in one fight.
constexpr int kSidesApart = 5;
// Stones that are held this well, seven games in ten, are not called weak.
constexpr float kSafeEnough = 0.4F;
// A chain shares the lot of another if its ownership changes by this share as much.
constexpr float kSharedSwing = 0.65F;

}  // namespace

std::vector<Point> main_swing(const MoveComparison& moves) {
  const Size size = moves.before.size();
  const auto swings = [&](Point point) {
    return size.contains(point) && moves.ownership_lost({&point, 1}) >= kLeastSwing;
  };
  std::vector<Point> largest;
  float most = kSwingShareOfLoss * moves.points_lost();
  PointMap<bool> seen;
  for (const Point point : size.points()) {
    if (seen[point] || !(are_near(point, moves.best.move.point) || are_near(point, moves.played.reply())) ||
        !swings(point))
      continue;
    std::vector<Point> place = flood(point, seen, swings);
    if (const float lost = moves.points_lost_at(place); lost > most) {
      most = lost;
      largest = std::move(place);
    }
  }
  return largest;
}

std::vector<Point> stones_that_swing(const MoveComparison& moves, const std::vector<Point>& place,
                                     Colour owner, float least) {
  const Grid& grid = moves.played.position.grid();
  const Continuation& worse_for_owner = owner == moves.mover() ? moves.played : moves.best;
  const Continuation& better_for_owner = owner == moves.mover() ? moves.best : moves.played;
  std::vector<Point> stones;
  for (auto chain : grid.components(stone_of(owner))) {
    // The stone just played is not on the board after the best move.
    std::erase(chain, moves.played.move.point);
    if (std::ranges::find_first_of(chain, place) != chain.end() && moves.ownership_lost(chain) >= least &&
        worse_for_owner.ownership.of(owner, chain) < kSafeEnough &&
        better_for_owner.ownership.of(owner, chain) > -kLikelyOwned) {
      stones.push_back(chain.front());
    }
  }
  return whole_chains(grid, stones);
}

std::vector<Point> main_group(const MoveComparison& moves, const std::vector<Point>& stones) {
  if (stones.empty()) return {};
  const Grid& grid = moves.played.position.grid();
  const auto standing = [&](Point stone) {
    std::vector<Point> chain = grid.connected(stone);
    std::erase(chain, moves.played.move.point);
    return chain;
  };
  std::vector<Point> others = one_stone_per_chain(stones);
  const Point main = std::ranges::max(others, {}, [&](Point stone) {
    const std::vector<Point> chain = standing(stone);
    return moves.ownership_lost(chain) * moves.points_lost_at(chain);
  });
  const float least = kSharedSwing * moves.ownership_lost(standing(main));
  std::erase_if(others, [&](Point stone) { return moves.ownership_lost(standing(stone)) < least; });
  std::vector<Point> group = grid.connected(main);
  const auto joins = [&](Point stone) {
    return !std::ranges::contains(group, stone) &&
           std::ranges::any_of(grid.connected(stone),
                               [&](Point near) { return is_within(near, group, kAttackReach); });
  };
  for (auto next = std::ranges::find_if(others, joins); next != others.end();
       next = std::ranges::find_if(others, joins)) {
    std::ranges::copy(grid.connected(*next), std::back_inserter(group));
  }
  return whole_chains(grid, group);
}

bool is_lost_at(const MoveComparison& moves, const std::vector<Point>& stones, Point urgent) {
  const std::vector<Point> place = main_swing(moves);
  return moves.ownership_lost(stones) >= kLikelyOwned &&
         (moves.played.reply() == urgent || std::ranges::find_first_of(stones, place) != stones.end());
}

float ground_gained(const Continuation& after, const Continuation& otherwise) {
  const auto [mover, centre] = after.move;
  float gained = 0;
  for (const Point point : after.position.size().points()) {
    if (!are_apart(point, centre))
      gained += after.ownership.of(mover, point) - otherwise.ownership.of(mover, point);
  }
  return gained;
}

bool are_two_places(const MoveComparison& moves) {
  const auto [width, height] = moves.before.size();
  const Point played = moves.played.move.point;
  const Point best = moves.best.move.point;
  return !played.is_pass() && !best.is_pass() && kSidesApart * distance(played, best) >= width + height;
}

float worth_of_move(const MoveComparison& moves, const Continuation& pass) {
  const float nearby = ground_gained(moves.played, pass);
  const float by_lead = moves.played.lead - pass.lead;
  return nearby < kSmallestMistake ? by_lead : std::max(by_lead, nearby);
}

}  // namespace ponnuki
