#pragma once

#include "net/evaluator.h"

namespace ponnuki {

// How the stand-in for a person plays. Its opponent is always a bot as we ship it.
enum class Habit {
  Tidy,
  // Puts one stone in five anywhere, the other side's territory included.
  Careless,
  // Careless, and passes for good some time before the end.
  Impatient,
};

// Everything about a game follows from its number.
struct Pairing {
  explicit Pairing(int game_number);

  int number;
  Size size;
  Habit habit;
  Colour person;
  PerColour<const char*> bots;
};

// Until two passes, or until the moves are four times the points. Offers to resign are declined.
Position play_game(const Pairing& pairing, Evaluator& network);

// The game as two people might leave it, up to a fifth of its moves before the end.
Position stopped_early(Position game, const Pairing& pairing);

}  // namespace ponnuki
