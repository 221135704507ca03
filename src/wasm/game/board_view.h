#pragma once

#include "rules/position.h"
#include "wire/json.h"

namespace ponnuki {

// All that the page needs to draw a position, and to tell of its chains and its last move.
Json board_view(const Position& position);

}  // namespace ponnuki
