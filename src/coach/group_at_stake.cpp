#include "coach/group_at_stake.h"

#include <algorithm>
#include <array>

#include "coach/cause_checks.h"
#include "coach/named_stones.h"
#include "coach/swing.h"

namespace ponnuki {
namespace {

// All by judgement, and checked on the games in docs/review.md.

// A chain shares the lot of another if its ownership changes by this share as much.
constexpr float kSharedSwing = 0.65F;
// The share of the points lost that the stones themselves must stand for. The ground round them goes with
// them, and is usually the larger part.
constexpr float kStonesShareOfLoss = 0.1F;
// Stones that the opponent holds less surely than this can often still make a ko.
constexpr float kLostOutright = 0.65F;
// A longer list of chains is hard to follow, and its last are stray stones.
constexpr std::size_t kMostNamedChains = 3;

std::vector<Point> largest_chains(const Grid& grid, const std::vector<Point>& stones) {
  std::vector<Point> chains = one_stone_per_chain(whole_chains(grid, stones));
  chains.resize(std::min(chains.size(), kMostNamedChains));
  return whole_chains(grid, chains);
}

// Without the stone just played, which is not on the board after the best move.
std::vector<Point> standing_chain(const MoveComparison& moves, Point stone) {
  std::vector<Point> chain = moves.played.position.grid().connected(stone);
  std::erase(chain, moves.played.move.point);
  return chain;
}

// Of `stones`, the chain at which most is at stake, and those near it that share its lot.
std::vector<Point> main_group(const MoveComparison& moves, const std::vector<Point>& stones) {
  if (stones.empty()) return {};
  const Grid& grid = moves.played.position.grid();
  const auto standing = [&](Point stone) { return standing_chain(moves, stone); };
  std::vector<Point> others = one_stone_per_chain(stones);
  const Point main = std::ranges::max(others, {}, [&](Point stone) {
    const std::vector<Point> chain = standing(stone);
    return moves.ownership_lost(chain) * moves.points_lost_at(chain);
  });
  const float least = kSharedSwing * moves.ownership_lost(standing(main));
  std::erase_if(others, [&](Point stone) { return moves.ownership_lost(standing(stone)) < least; });
  std::vector<Point> group = grid.connected(main);
  const auto joins = [&](Point stone) {
    if (std::ranges::contains(group, stone)) return false;
    const std::vector<Point> chain = grid.connected(stone);
    // The best move can aim at the stones on either side of it.
    const Point best = moves.best.move.point;
    return (is_within(best, group, kAttackReach) && is_within(best, chain, kAttackReach)) ||
           std::ranges::any_of(chain, [&](Point near) { return is_within(near, group, kAttackReach); });
  };
  for (auto next = std::ranges::find_if(others, joins); next != others.end();
       next = std::ranges::find_if(others, joins)) {
    std::ranges::copy(grid.connected(*next), std::back_inserter(group));
  }
  return whole_chains(grid, group);
}

}  // namespace

std::optional<GroupAtStake> group_at_stake(const MoveComparison& moves, Colour owner, Stakes stakes,
                                           const std::vector<Point>& excluded) {
  std::vector<Point> place = main_swing(moves);
  std::erase_if(place, [&](Point point) { return std::ranges::contains(excluded, point); });
  GroupAtStake stake{
      .stones = main_group(moves, stones_that_swing(moves, place, owner, stakes.swing, stakes.safe))};
  std::vector<Point> standing = stake.stones;
  std::erase(standing, moves.played.move.point);
  if (standing.empty()) return {};
  // A lone stone matters only if it changes more, and not in a ko.
  if (standing.size() < kSmallestGroup && (moves.ownership_lost(standing) < stakes.lone_swing ||
                                           moves.before.board().in_atari(standing.front()))) {
    return {};
  }
  const bool are_own = owner == moves.mover();
  stake.when_helped = (are_own ? moves.best : moves.played).ownership.of(owner, standing);
  stake.when_hurt = (are_own ? moves.played : moves.best).ownership.of(owner, standing);
  stake.points = moves.points_lost_at(standing);
  if (stake.points < kStonesShareOfLoss * moves.points_lost()) return {};
  stake.stones = largest_chains(moves.played.position.grid(), stake.stones);
  return stake;
}

std::optional<GroupAtStake> life_at_stake(const MoveComparison& moves, Colour owner) {
  std::optional<GroupAtStake> stake = group_at_stake(moves, owner, {.swing = 2 * kFirmlyOwned});
  if (!stake || stake->stones.size() < kSmallestGroup || stake->when_helped < kFirmlyOwned ||
      stake->when_hurt > -kLostOutright || !all_swing(moves, stake->stones, kChangesHands))
    return {};
  // A stone that changes hands is worth two points. At least half of that must show in the lead.
  return moves.points_lost() >= static_cast<float>(stake->stones.size()) ? stake : std::nullopt;
}

bool are_likely_to_live_after_best(const MoveComparison& moves, const std::vector<Point>& stones) {
  return std::ranges::all_of(stones, [&](Point stone) {
    return stone == moves.played.move.point || moves.best.ownership.of(moves.mover(), stone) >= kLikelyOwned;
  });
}

std::vector<Point> firmly_saved(const MoveComparison& moves, std::vector<Point> stones) {
  std::erase_if(stones, [&](Point stone) {
    return moves.best.ownership.of(moves.mover(), standing_chain(moves, stone)) < kFirmlyOwned;
  });
  return stones;
}

bool is_best_move_at(const MoveComparison& moves, const std::vector<Point>& stones) {
  const Grid& grid = moves.played.position.grid();
  const Point best = moves.best.move.point;
  return is_within(best, stones, kAttackReach) ||
         is_within(best, whole_chains(grid, grid.adjacent(stones, stone_of(moves.other()))), 1);
}

bool is_group_at_best_move(const MoveComparison& moves) {
  return std::ranges::any_of(std::array{Colour::Black, Colour::White}, [&](Colour owner) {
    const std::optional<GroupAtStake> group = group_at_stake(moves, owner);
    return group && is_best_move_at(moves, group->stones);
  });
}

}  // namespace ponnuki
