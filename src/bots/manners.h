#pragma once

#include <vector>

#include "bots/bot.h"
#include "bots/outlook.h"

namespace ponnuki {

// The moves that a bot may choose from without wasting the player's time.
struct Choices {
  // Legal, and never the pass. Empty when nothing is left to gain.
  std::vector<Point> points;
  // Whether passing would plainly leave something undone.
  bool must_play = false;
  PlayOn purpose = PlayOn::OpenPoints;
  // Of `points`, the liberties of dead stones that would count if left.
  std::vector<Point> cleanup;
};

// Every legal point but the mover's own eyes: for a game too young for anything to be settled.
Choices open_choices(const Position& position);

// Leaves out what is already decided: the mover's own territory, and hopeless stones in the opponent's.
Choices worthwhile_choices(const Position& position, const Turn& turn, const Outlook& outlook);

// Whether a hopeless game has gone on long enough to be given up. White needs longer against a handicap.
bool is_late_enough_to_resign(const Position& position);

// Whether the last move was a pass by the other side.
bool opponent_passed(const Position& position);

}  // namespace ponnuki
