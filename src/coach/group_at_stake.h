#pragma once

#include <optional>
#include <vector>

#include "coach/move_comparison.h"
#include "coach/swing.h"

namespace ponnuki {

// The stones of one side at the place where the two moves differ.
struct GroupAtStake {
  // Its largest chains, as they stand after the move played.
  std::vector<Point> stones;
  // Their owner's ownership of them, after the move that is better for it and after the other.
  float when_helped = 0;
  float when_hurt = 0;
  // What the mover loses on the stones themselves.
  float points = 0;
};

// How much must happen to stones for them to be at stake, in ownership.
struct Stakes {
  // The least change, and the least for a lone stone.
  float swing = 0;
  float lone_swing = 2 * kFirmlyOwned;
  // Stones that their owner holds this well after both moves are left out.
  float safe = kSafeEnough;
};

// Both by judgement, and checked on the games in docs/review.md.
// Stones in doubt, which become weaker or stronger by one game in seven.
inline constexpr Stakes kInDoubt{.swing = 0.28F};
// Stones that may be fairly safe all along, but change by one game in six.
inline constexpr Stakes kAffected{.swing = 0.33F, .lone_swing = 0.65F, .safe = 1};

// The main group of `owner` at stake, apart from `excluded`. Nothing unless it accounts for a fair share of
// the points lost.
std::optional<GroupAtStake> group_at_stake(const MoveComparison& moves, Colour owner,
                                           Stakes stakes = kInDoubt, const std::vector<Point>& excluded = {});

// The same, of stones that firmly live after one move and firmly die after the other.
std::optional<GroupAtStake> life_at_stake(const MoveComparison& moves, Colour owner);

// Whether every one of the mover's `stones` is, and not only their average.
bool are_likely_to_live_after_best(const MoveComparison& moves, const std::vector<Point>& stones);

// Those of the mover's `stones` whose chains, as they stand after the move played, firmly live after the best
// move.
std::vector<Point> firmly_saved(const MoveComparison& moves, std::vector<Point> stones);

// Whether the best move is within reach of `stones`, or takes a liberty from an opposing chain that touches
// them.
bool is_best_move_at(const MoveComparison& moves, const std::vector<Point>& stones);

// Whether the best move is at a group, of either side, that is at stake.
bool is_group_at_best_move(const MoveComparison& moves);

}  // namespace ponnuki
