#pragma once

#include <optional>

#include "rules/position.h"

namespace ponnuki {

// How a new game takes up a position from a record.
struct FreshStart {
  // It has no moves. Its komi makes up for what they would have added to the count: prisoners, and White's
  // compensation for a handicap.
  Position position;
  // To be played at once. The game starts one move early where it can, so that a ko just taken may not be
  // retaken at once.
  std::optional<Move> lead_in;
};

FreshStart fresh_start(const Position& reached);

}  // namespace ponnuki
