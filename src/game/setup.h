#pragma once

#include <expected>
#include <optional>
#include <string>
#include <vector>

#include "rules/area.h"
#include "rules/position.h"

namespace ponnuki {

// All that is settled before the first move.
struct Setup {
  Size size = Size::square(9);
  double komi = kDefaultKomi;
  // Black stones on the fixed points, after which White moves first.
  int handicap = 0;
  Ending ending = Ending::MarkDead;
  // The name of the bot in each seat; empty for a person.
  PerColour<std::string> bots;
  // A position to start from, in a game without handicap.
  PerColour<std::vector<Point>> stones;
  Colour first = Colour::Black;
  // The bot never offers to resign, so that the margin is real.
  bool to_the_count = false;
  // What the people at the board may spend on their turns. Bots have no clock.
  std::optional<double> clock_seconds;

  bool is_person(Colour colour) const { return bots[colour].empty(); }
  bool is_two_players() const { return is_person(Colour::Black) && is_person(Colour::White); }
};

double usual_komi(int handicap);

// Fails with the name of the setting at fault.
std::expected<Position, std::string> starting_position(const Setup& setup);

}  // namespace ponnuki
