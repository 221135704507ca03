#pragma once

#include <optional>

#include "coach/finding.h"
#include "net/evaluator.h"
#include "rules/random.h"

namespace ponnuki {

struct PlantedGame {
  Position game;
  // The same move, except in a chase, which takes two ataris.
  int first_move;
  int last_move;
};

// Lets `player` play itself until a mistake of this kind becomes possible, makes that mistake, and plays on a
// little. Empty when the game gives no chance. Plain rules say what kind a move is, and `referee` that
// it loses five points or more; the coach has no part in it.
std::optional<PlantedGame> plant_mistake(Cause kind, Size size, Evaluator& player, Evaluator& referee,
                                         Random& random);

}  // namespace ponnuki
