#pragma once

#include <cstdint>

#include "rules/board.h"

namespace ponnuki {

// What a move does to the chains beside it. Each field counts stones.
struct Tactics {
  // Captured now, and could otherwise have escaped.
  std::uint16_t captures = 0;
  // Captured now, but could not have escaped anyway.
  std::uint16_t captures_of_doomed = 0;
  // Brought out of atari for good.
  std::uint16_t rescues = 0;
  // Run out of atari only to be caught.
  std::uint16_t runs_in_vain = 0;
  // Put in an atari from which they cannot escape.
  std::uint16_t traps = 0;
  // Put in an atari from which they can.
  std::uint16_t chases = 0;
  // Given the liberties that they need before they are trapped.
  std::uint16_t guards = 0;
};

// Reads the ladders of every chain with one or two liberties, for `colour` to move.
PointMap<Tactics> read_tactics(const Board& board, Colour colour);

// Whether the stone, once played, can be taken at once or in a ladder.
bool can_be_trapped(const Board& board, Move move);

// Whether no stone stands within `reach` steps.
bool is_open_ground(const Grid& grid, Point point, int reach);

}  // namespace ponnuki
