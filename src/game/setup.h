#pragma once

#include <expected>
#include <optional>
#include <vector>

#include "game/seat.h"
#include "rules/clock.h"
#include "rules/position.h"

namespace ponnuki {

// How the opponent and the odds were arrived at, so that a rematch can do the same.
enum class Pairing {
  Chosen,
  // Match me picked the bot.
  Matched,
  // The colours, the handicap and the komi make up for a difference in rank.
  Evened,
};

// All that is settled before the first move.
struct Setup {
  Size size = Size::square(9);
  Rules rules;
  double komi = kDefaultKomi;
  // Black stones on the fixed points, after which White moves first.
  int handicap = 0;
  // Black chooses those points instead. The stones are then the game's first events.
  bool free_handicap = false;
  Ending ending = Ending::MarkDead;
  Seats seats;
  // In a game by links, the colour of the friend who plays on another device.
  std::optional<Colour> remote;
  // The person left their colour to chance, so a rematch draws it again.
  bool colours_drawn = false;
  Pairing pairing = Pairing::Chosen;
  // A position to start from, in a game without handicap.
  PerColour<std::vector<Point>> stones;
  Colour first = Colour::Black;
  // The bot never offers to resign, so that the margin is real.
  bool to_the_count = false;
  // Nothing for a side that may take as long as it likes.
  PerColour<std::optional<TimeRules>> clocks;
  // As in the levels: the clock runs from the start, and the player has no way to stop it.
  bool strict_clock = false;

  bool is_person(Colour colour) const { return seats[colour].is_person(); }
  bool is_two_players() const { return !solo_colour(seats); }
  // The colour of the only person at this screen, against a bot or a friend elsewhere.
  std::optional<Colour> only_one_here() const { return remote ? opponent(*remote) : solo_colour(seats); }
  bool is_from_position() const { return !stones.black.empty() || !stones.white.empty(); }

  bool operator==(const Setup&) const = default;
};

// The most stones that may be chosen for a handicap, or 0.
int max_handicap(Size size, bool is_free);

// The setting that no game can be played with.
enum class SetupFault { Size, Komi, Seats, Handicap, Stones };

std::expected<Position, SetupFault> starting_position(const Setup& setup);

}  // namespace ponnuki
