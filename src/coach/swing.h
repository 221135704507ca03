#pragma once

#include <optional>
#include <vector>

#include "coach/move_analysis.h"
#include "coach/move_comparison.h"

// Where on the board the best move does better than the move played.
namespace ponnuki {

// A smaller difference in a point's ownership is as often the network's noise. By judgement.
inline constexpr float kLeastSwing = 0.15F;

// The connected points, stones among them, at which the mover is better off after the best move. It is the
// place round the best move, or round the reply to the move played if more is lost there. Empty unless it
// accounts for much of the points lost.
std::vector<Point> main_swing(const MoveComparison& moves);

// Whether the gain spreads unbroken from the best move to one of `stones`.
bool is_reached_by_gain(const MoveComparison& moves, const std::vector<Point>& stones);

// Stones that are held this well, seven games in ten, are not called weak. By judgement.
inline constexpr float kSafeEnough = 0.4F;

// The chains of `owner` with a stone in `place` that the mover owns at least `least` less after the move
// played, and that are neither dead nor held at `safe` after both moves. Whole chains as they stand after the
// move played.
std::vector<Point> stones_that_swing(const MoveComparison& moves, const std::vector<Point>& place,
                                     Colour owner, float least, float safe = kSafeEnough);

// Whether the mover loses `least` on every one of `stones`. The move played can join stones that could have
// been saved to others that could not.
bool all_swing(const MoveComparison& moves, const std::vector<Point>& stones, float least);

// Whether the points are lost at `stones`: they change hands, and either the opponent plays `urgent` at once
// or the main swing is there.
bool is_lost_at(const MoveComparison& moves, const std::vector<Point>& stones, Point urgent);

// The empty points round the best move that it gains. None unless they hold a fair share of the points lost,
// and no group is at stake there too.
std::vector<Point> ground_at_best_move(const MoveComparison& moves);

// How many more points the mover owns round the move of `after` than it does `otherwise`.
float ground_gained(const Continuation& after, const Continuation& otherwise);

// Whether the two moves are far enough apart to be compared by size.
bool are_two_places(const MoveComparison& moves);

// Whether the stone of the move is expected to die.
inline bool stone_dies(const Continuation& after) {
  return after.ownership.of(after.move.colour, after.move.point) <= -kFirmlyOwned;
}

// Whether the two chains of `stones` are safe, and expected to join after all by capturing a chain between
// them.
bool join_by_capture(const Continuation& after, const std::vector<Point>& stones, Move cut);

// A wasted move gains at most this share of what the best move gains. By judgement, and checked on the games
// in docs/review.md.
inline constexpr float kWastedShare = 0.4F;

// What the move played gains over `pass`, if that is at most `share` of what the best move gains.
std::optional<float> small_worth(const MoveComparison& moves, const Continuation& pass,
                                 float share = kWastedShare);

// A move that is worth much less than a pass did harm, which is not the same as being small or needless.
inline bool is_harmless(float worth) {
  return worth > -kSmallestMistake;
}

}  // namespace ponnuki
