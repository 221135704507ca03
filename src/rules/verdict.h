#pragma once

#include <vector>

#include "rules/point.h"

namespace ponnuki {

enum class Life { Alive, Dead, Seki };

// What the judge says of the stones that live or die together.
struct GroupVerdict {
  Colour colour = Colour::Black;
  std::vector<Point> stones;
  // The best guess, even when unsettled.
  Life life = Life::Alive;
  bool unsettled = false;
  // Holds whatever is played: unconditional life, or stones inside pass-alive territory.
  bool proven = false;
  // Of a living group: its separate eyes, or its one space if that is wide enough to make two.
  std::vector<std::vector<Point>> eyes;
  // Of a seki: the liberties that neither side dares to fill.
  std::vector<Point> shared_liberties;

  bool operator==(const GroupVerdict&) const = default;
};

// The judge's answer. It passes from thinking to the game as a value.
struct Verdict {
  // Every stone on the board is in exactly one.
  std::vector<GroupVerdict> groups;
  // Gaps through which an area that a side plainly means to hold still reaches the other.
  std::vector<Point> open_borders;

  std::vector<Point> stones(Life life) const;
  std::vector<Point> unsettled_stones() const;
  // When it is not, play resumes.
  bool is_sure() const { return open_borders.empty() && unsettled_stones().empty(); }

  bool operator==(const Verdict&) const = default;
};

}  // namespace ponnuki
