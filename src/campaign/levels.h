#pragma once

#include <span>
#include <string_view>

#include "game/setup.h"

namespace ponnuki {

enum class Tier { Starter, Tactical, Advanced, Expert };

// Either a puzzle of one move, or a whole game that ends with dead stones marked.
struct Level {
  int number = 0;
  Tier tier = Tier::Starter;
  int side = 9;
  Colour player = Colour::Black;
  // A board on which the player must capture with one move. Empty for a game.
  std::string_view puzzle;
  // The bot's name.
  std::string_view opponent;
  int handicap = 0;
  // The least win that clears the level, komi included.
  int margin = 1;
  // For all of the player's moves; 0 for no clock.
  int clock_seconds = 0;
  bool premium = false;

  bool is_puzzle() const { return !puzzle.empty(); }
  Position start() const;
  Setup setup() const;
};

// In order, from level 1.
std::span<const Level> levels();

// Null when there is no such level.
const Level* find_level(int number);

}  // namespace ponnuki
