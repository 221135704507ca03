#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "rules/position.h"

// A fight, stated exactly enough to be proven. The defender owns the target, and the attacker is the other
// side. framing.h states one from a bare position, and solver.h solves it.
namespace ponnuki {

enum class Stake : std::uint8_t {
  // The attacker must capture every target stone. The defender succeeds if one of them makes two eyes, stays
  // in seki, or joins a stone that cannot be captured.
  Life,
  // The attacker must capture any one target stone, before each has `escape_liberties` or lives.
  Capture,
  // The defender must join the target stones into one chain that has `escape_liberties` or lives.
  Connection,
  // The attacker must end up owning every target point. Stones may be captured and played again on the way.
  Points,
};

// The most points that a zone may have. A chain of kLargeChain stones or more counts as one.
inline constexpr int kMaxZone = 64;
// One more than the largest killing shape: whoever captures this many stones is taken to live there.
inline constexpr int kLargeChain = 7;
// Ladders and nets never allow more than three.
inline constexpr int kUsualEscapeLiberties = 4;

struct Problem {
  Grid grid;
  Colour to_move = Colour::Black;
  // The point where `to_move` may not take back a ko, or the pass.
  Point ko;
  Stake stake = Stake::Life;
  // Stones of one colour, all in the zone.
  std::vector<Point> target;
  // Where both sides may play, and the stones that can be captured. Any other move counts as a pass.
  std::vector<Point> zone;
  // A chain cannot be captured once it has a stone outside the zone, or a liberty there that it may use.
  // Those liberties are for this side alone, or else for both.
  std::optional<Colour> outside_owner;
  // Points of the zone where the defender is out in the open, whoever owns the outside.
  std::vector<Point> exits;
  // A chain with this many liberties has got away, for Stake::Capture and Stake::Connection.
  int escape_liberties = kUsualEscapeLiberties;

  Colour defender() const { return colour_of(grid[target.front()]); }
  Colour attacker() const { return opponent(defender()); }

  // Sets `to_move` and `ko`.
  void take_turn_from(const Position& position) {
    to_move = position.to_move();
    const Move ban = position.board().ko();
    ko = ban.colour == to_move ? ban.point : Point::pass();
  }
};

// Whether `stones` can be a target: at least one, and all stones of one colour.
inline bool is_target(const Grid& grid, const std::vector<Point>& stones) {
  return !stones.empty() && std::ranges::all_of(stones, [&](Point stone) {
    return is_stone(grid[stone]) && grid[stone] == grid[stones.front()];
  });
}

}  // namespace ponnuki
