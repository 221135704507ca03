#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "rules/size.h"

// Ownership, as in KataGo: how likely a side is to hold a point when the game ends, from -1 (certainly the
// opponent's) to 1 (certainly its own).
namespace ponnuki {

// The three grades of ownership. The judge, the bots and the coach have no others. Each was chosen by
// judgement, and checked on the benchmarks in docs/endings.md and docs/review.md.

// Enough for a best guess that is not put to the players as doubtful: about two games in three.
inline constexpr float kLikelyOwned = 0.3F;
// Enough to state as a reason to a player, or to call a border open: three games in four.
inline constexpr float kFirmlyOwned = 0.5F;
// So plain that a player would not spend another move there: seven games in eight.
inline constexpr float kPlainlyOwned = 0.75F;

// The difference between two estimates at which points have changed hands: as far as from likely one side's
// to likely the other's.
inline constexpr float kChangesHands = 2 * kLikelyOwned;

// The ownership of every point of one board.
class OwnershipMap {
 public:
  // `shares` are indexed by Size::offset, and are from the point of view of `side`.
  OwnershipMap(Size size, std::vector<float> shares, Colour side);

  // From the point of view of `side`. For several points it is their mean; there must be at least one.
  float of(Colour side, Point point) const;
  float of(Colour side, std::span<const Point> points) const;
  // Indexed by Size::offset, from Black's point of view.
  const std::vector<float>& black_shares() const { return black_shares_; }

  // Makes `point` certainly `owner`'s.
  void give(Point point, Colour owner);
  // Moves every point towards `other`: not at all with a `weight` of 0, and all the way with 1.
  void blend(const OwnershipMap& other, float weight);

 private:
  Size size_;
  std::vector<float> black_shares_;
};

// One side's ownership of some points, if it moves next and if its opponent does.
struct Ownership {
  float moving_first = 0;
  float moving_second = 0;

  float mean() const { return (moving_first + moving_second) / 2; }
  float least() const { return std::min(moving_first, moving_second); }
  float most() const { return std::max(moving_first, moving_second); }
};

// A board's ownership for each side moving first. Where the two maps agree, the next move decides nothing.
struct OwnershipMaps {
  OwnershipMap black_first;
  OwnershipMap white_first;

  Ownership of(Colour side, std::span<const Point> points) const;
  Ownership of(Colour side, Point point) const { return of(side, {&point, 1}); }
  OwnershipMap mean() const;

  void give(Point point, Colour owner);
  void blend(const OwnershipMaps& other, float weight);
};

}  // namespace ponnuki
