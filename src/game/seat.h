#pragma once

#include <optional>
#include <string>

#include "rules/colour.h"

namespace ponnuki {

// Who plays one colour: a person at the screen, or a bot.
struct Seat {
  // The bot's name; empty for a person.
  std::string bot;

  bool is_person() const { return bot.empty(); }
  bool operator==(const Seat&) const = default;
};

using Seats = PerColour<Seat>;

// A person who plays `colour`, and their opponent.
inline Seats seats_for(Colour colour, Seat other) {
  Seats seats;
  seats[opponent(colour)] = std::move(other);
  return seats;
}

// The colour of the one person in a game against a bot. Nothing when two people play.
inline std::optional<Colour> solo_colour(const Seats& seats) {
  if (!seats.white.is_person()) return Colour::Black;
  if (!seats.black.is_person()) return Colour::White;
  return std::nullopt;
}

}  // namespace ponnuki
