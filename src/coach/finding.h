#pragma once

#include <string_view>
#include <vector>

#include "rules/point.h"

namespace ponnuki {

// Why a move was a mistake. "Own" stones are the mover's. Each front door has its own words for these.
enum class Cause {
  // Nothing could be verified: give the points lost and the better move, and no more.
  Unknown,
  // Own `stones` had one liberty, `points[0]`, and the best move saves them. `line` ends in their capture.
  LeftInAtari,
  // Opposing `stones` could have been taken. `line` starts with the best move, in place of the
  // move played, and ends with them off the board: it is one move long when they were in atari.
  MissedCapture,
  // The move left its own chain, `stones`, with one liberty, `points[0]`. `line` ends in their capture.
  SelfAtari,
  // The move ran from atari, but `stones` are caught in a ladder, which `line` plays to the end.
  RanInLadder,
  // The move chased opposing `stones` in a ladder that they get out of. `line` ends with them free.
  ChasedInBrokenLadder,
  // The move filled `points[0]`, an eye of own `stones`. When that kills them, `line` ends in their
  // capture; otherwise it is empty, and the move was merely wasted.
  FilledOwnEye,
  // Own `stones` could have lived and now cannot. `line` ends in their capture.
  GroupDied,
  // The opponent can now separate own `stones` at `points[0]`. `line` ends with the cut.
  AllowedCut,
  // The player passed with a gap at `points[0]`, which the best move closes. `line` shows the opponent coming
  // in.
  PassedWithOpenBorder,
  // The player passed while the better move, `points[0]`, was worth having.
  PassedTooSoon,
  // The move gained less than half of what `points[0]`, elsewhere, would have; no group was at stake.
  PlayedSmall,
};

// "left-in-atari": the name under which a cause is stored and given to other programs.
std::string_view cause_name(Cause cause);

// A verified cause with what to show for it.
struct Finding {
  Cause cause = Cause::Unknown;
  // The stones that it is about, to be marked: whole chains as they stand after the move played, so they may
  // include its stone.
  std::vector<Point> stones;
  // Points to be marked.
  std::vector<Point> points;
  // Legal moves from the position BEFORE the mistake. The first is the mistake, unless said otherwise.
  std::vector<Move> line;
};

}  // namespace ponnuki
