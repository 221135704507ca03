#pragma once

#include <vector>

#include "bots/bot.h"
#include "reading/ownership.h"

namespace ponnuki {

// The moves that a bot may choose from without wasting the player's time.
struct CandidateMoves {
  // Legal, and never the pass. Empty when nothing is left to gain.
  std::vector<Point> points;
  // Whether passing would plainly leave something undone.
  bool must_play = false;
  // The reason that the bot gives if it answers a pass with one of them.
  PlayOn purpose = PlayOn::OpenPoints;
  // Those of `points` that work towards capturing dead stones which would count if they stayed.
  std::vector<Point> cleanup;
  // Under territory scoring, the moves that lie inside a territory and answer no plain need. Each
  // loses a point unless it turns out to matter.
  std::vector<Point> speculative;
  // Under territory scoring: nothing is left undone but dame, which are worth nothing.
  bool has_only_dame = false;
};

// Every legal point but the mover's own eyes, suicides and repetitions: for a game too young for anything to
// be settled.
CandidateMoves all_candidates(const Position& position);

// Leaves out what is already decided: the mover's own territory, and hopeless stones in the opponent's.
// A point or a chain is decided when its `ownership` passes `grade` whoever moves first.
CandidateMoves worthwhile_candidates(const Position& position, const MoveRequest& request,
                                     const OwnershipMaps& ownership, float grade);

}  // namespace ponnuki
